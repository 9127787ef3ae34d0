#include "io/maps/moving_ai.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/maps/cell_rows.hpp"
#include "io/maps/grids/letter_rows.hpp"

namespace pathscope {
namespace {

std::vector<std::string_view> words_of(std::string_view line) {
  // No line of words is this long, and a row of a damaged file should not be split at all.
  constexpr std::size_t kLongestLine = 4096;
  return split(line.substr(0, kLongestLine), " \t");
}

int whole_field(std::string_view word, const char* name, int line) {
  if (const auto value = parse_int(word)) return *value;
  throw InputError(fmt::format("the {} must be a whole number, not {}", name, in_quotes(word)),
                   line);
}

// Reads up to and including the line `map`, and gives the width and the height.
Cell read_map_header(Lines& lines) {
  std::optional<int> width;
  std::optional<int> height;
  while (const auto line = lines.next()) {
    const auto words = words_of(line->text);
    const std::string key = lower_case(words[0]);
    if (key == "map" && words.size() == 1) {
      if (!width || !height)
        throw InputError(fmt::format("the header gives no {}", width ? "height" : "width"),
                         line->number);
      check_map_size(*width, *height, line->number);
      return {*width, *height};
    }
    if (words.size() != 2 || (key != "type" && key != "width" && key != "height")) {
      throw InputError(
          fmt::format("expected type, height, width or map, not {}", in_quotes(line->text)),
          line->number);
    }
    if (key == "width") width = whole_field(words[1], "width", line->number);
    if (key == "height") height = whole_field(words[1], "height", line->number);
    if (key == "type" && lower_case(words[1]) != "octile") {
      throw InputError(
          fmt::format("maps of type {} are not supported, only 'octile'", in_quotes(words[1])),
          line->number);
    }
  }
  throw InputError("the file ends before the line 'map'", lines.number());
}

// A map's name may hold spaces, so the fields are counted from the end.
void read_query(const Line& line, bool has_sizes, Scenario& scenario) {
  const auto words = words_of(line.text);
  const std::size_t numbers = has_sizes ? 7 : 5;
  if (words.size() < numbers + 2) {
    throw InputError(fmt::format("a query has {} fields (bucket, map, {}start x and y, goal x and "
                                 "y, length), but this line has {}",
                                 numbers + 2, has_sizes ? "width, height, " : "", words.size()),
                     line.number);
  }
  const auto field = [&](std::size_t from_end, const char* name) {
    return whole_field(words[words.size() - from_end], name, line.number);
  };
  const std::string_view last_of_name = words[words.size() - numbers - 1];
  std::string_view name(&words[1].front(), &last_of_name.back() + 1);
  name.remove_prefix(name.find_last_of("/\\") + 1);
  const std::optional<Cell> size =
      has_sizes ? std::optional(Cell{field(7, "width"), field(6, "height")}) : std::nullopt;
  if (scenario.queries.empty()) {
    scenario.map_name = name;
    scenario.size = size;
  } else if (lower_case(name) != lower_case(scenario.map_name) || size != scenario.size) {
    throw InputError(
        fmt::format("this query is for another map or size than the first, which is for {}",
                    in_quotes(scenario.map_name)),
        line.number);
  }
  const auto length = parse_real(words.back());
  if (!length || *length < 0)
    throw InputError(
        fmt::format("the length must be a number from 0 up, not {}", in_quotes(words.back())),
        line.number);
  scenario.queries.push_back({{field(5, "start's x"), field(4, "start's y")},
                              {field(3, "goal's x"), field(2, "goal's y")},
                              length});
}

bool has_size_fields(std::string_view query) {
  const auto words = words_of(query);
  return words.size() >= 9 && parse_int(words[words.size() - 7]) &&
         parse_int(words[words.size() - 6]);
}

}  // namespace

Grid read_moving_ai_map(std::string_view text) {
  Lines lines(text);
  const auto [width, height] = read_map_header(lines);
  const std::vector<Line> rows = remaining_rows(lines);
  if (!rows.empty() && std::ssize(rows[0].text) != width) {
    throw InputError(fmt::format("this row has {}, but the header says {}",
                                 counted(rows[0].text.size(), "cell"), width),
                     rows[0].number);
  }
  if (std::ssize(rows) != height) {
    throw InputError(
        fmt::format("the map has {}, but the header says {}", counted(rows.size(), "row"), height),
        lines.number());
  }
  return Alphabet(". G S (free) and @ O T W (wall)")
      .add(".GgSs", kPlain)
      .add("@OoTtWw", kWall)
      .read(rows);
}

SymbolTable moving_ai_symbols(std::string_view text) {
  const Grid grid = read_moving_ai_map(text);
  Lines lines(text);
  read_map_header(lines);
  SymbolTable table = table_of_letters(remaining_rows(lines));
  for (std::size_t index = 0; index < table.symbols.size(); ++index)
    table.symbols[index].usual = {Meaning::Kind::Ground, grid.at(table.place_of(index))};
  return table;
}

Scenario read_scenario(std::string_view text) {
  Lines lines(text);
  const auto first = lines.peek();
  const bool versioned = first && lower_case(words_of(first->text)[0]) == "version";
  if (versioned) {
    const auto words = words_of(lines.next()->text);
    if (words.size() != 2 || parse_real(words[1]) != 1.0) {
      throw InputError(
          fmt::format("only version 1 of scenarios is supported, not {}", in_quotes(first->text)),
          first->number);
    }
  }
  if (!lines.peek()) throw InputError("the scenario has no queries", lines.number());
  const bool has_sizes = versioned || has_size_fields(first->text);
  Scenario scenario;
  while (const auto line = lines.next()) read_query(*line, has_sizes, scenario);
  return scenario;
}

void check_scenario_size(const Scenario& scenario, const Grid& grid) {
  if (!scenario.size || *scenario.size == Cell{grid.width(), grid.height()}) return;
  throw input_error("the scenario is for a map of {} by {}, but the map is {} by {}",
                    scenario.size->x, scenario.size->y, grid.width(), grid.height());
}

bool looks_like_moving_ai_map(std::string_view first_line) {
  const auto words = words_of(first_line);
  const std::string key = lower_case(words[0]);
  return words.size() == 2 && (key == "type" || key == "height" || key == "width");
}

bool looks_like_scenario(std::string_view first_line) {
  const auto words = words_of(first_line);
  if (lower_case(words[0]) == "version") return true;
  return words.size() >= 7 && parse_int(words[0]) && !parse_real(words[1]) &&
         parse_real(words.back());
}

std::string to_moving_ai_map(const Grid& grid) {
  std::string text =
      fmt::format("type octile\nheight {}\nwidth {}\nmap\n", grid.height(), grid.width());
  for (int y = 0; y < grid.height(); ++y) {
    for (const Terrain terrain : grid.row(y)) text += terrain == kWall ? '@' : '.';
    text += '\n';
  }
  return text;
}

}  // namespace pathscope
