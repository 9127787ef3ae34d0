#include "io/maps/grids/letter_rows.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/maps/cell_rows.hpp"
#include "io/maps/grids/conventions.hpp"
#include "io/maps/grids/line_maze.hpp"

namespace pathscope {
namespace {

using Rows = std::vector<Line>;
using Notes = std::vector<std::string>;

template <class Visit>
void each_letter(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::string_view letter = (text[0] & 0x80) == 0 ? text.substr(0, 1) : first_letter(text);
    text.remove_prefix(letter.size());
    // This only asks that the letter before it be drawn in colour.
    if (letter != "\xef\xb8\x8f") visit(letter);
  }
}

std::int64_t letter_count(std::string_view text) {
  std::int64_t count = 0;
  each_letter(text, [&](std::string_view) { ++count; });
  return count;
}

bool has_one_length(std::span<const Line> rows, std::string_view Line::* text) {
  const std::int64_t first = letter_count(rows[0].*text);
  return std::ranges::all_of(rows,
                             [&](const Line& row) { return letter_count(row.*text) == first; });
}

void drop_captions(Rows& rows, Notes& notes) {
  const auto words = std::ranges::count_if(rows, is_prose, &Line::text);
  if (words * 2 > std::ssize(rows) && (rows.size() == 1 || !has_one_length(rows, &Line::text)))
    throw InputError(
        "is prose or source code, in which no map, graph or trace was found. If it holds an array, "
        "copy only its rows",
        rows[0].number);
  const auto plain = std::ranges::find_if_not(rows.rbegin(), rows.rend(), [](const Line& row) {
    return row.text.empty() || is_prose(row.text);
  });
  if (plain == rows.rend()) return;
  const Line model = *plain;
  const auto is_caption = [&](const Line& row) {
    if (row.text.size() == model.text.size())
      return is_prose(row.text) && words * 2 <= std::ssize(rows) &&
             row.text.find_first_of(model.text) == std::string_view::npos;
    // A word may also be short, or in capitals.
    return is_prose(row.text) ||
           (row.text.find_first_of(model.text) == std::string_view::npos &&
            row.text.find_first_not_of("0123456789.#SGsg%Xx _+-") != std::string_view::npos);
  };
  const auto passes = [&](const Line& row) {
    const bool is_dropped = row.text.empty() || is_caption(row);
    if (is_dropped && !row.text.empty() && notes.size() < 5)
      notes.push_back(note_on_caption(row.text, row.number));
    return is_dropped;
  };
  rows.erase(rows.begin(), std::ranges::find_if_not(rows, passes));
  while (passes(rows.back())) rows.pop_back();
}

// "7 8" or "7x8", or such numbers on lines of their own.
std::vector<int> take_sizes(Rows& rows) {
  std::vector<int> sizes;
  while (rows.size() > 1 && sizes.size() < 2) {
    const auto words = split(rows[0].text.substr(0, 40), " \t,x");
    const std::int64_t width = letter_count(rows.back().text);
    const auto is_count = [](std::string_view word) {
      return parse_int(word) > 0 && word[0] != '0';
    };
    if (words.empty() || words.size() > 6 || !std::ranges::all_of(words, is_count)) break;
    const int first = *parse_int(words[0]);
    const bool fits =
        first == width || first == std::ssize(rows) - 1 || first == std::ssize(rows) - 2;
    const bool is_like_a_row = std::ssize(rows[0].text) == width;
    if (words.size() == 1 ? !fits || is_like_a_row : is_like_a_row && !fits) break;
    for (const std::string_view word : words) sizes.push_back(*parse_int(word));
    rows.erase(rows.begin());
  }
  return sizes;
}

bool has_gap(const Line& row) {
  return row.text.find_first_of(" \t,") != std::string_view::npos;
}

// Lines of numbers above rows of letters list the ends, or bonuses, or the like.
std::size_t count_lines_of_numbers(const Rows& rows) {
  const Line& last = rows.back();
  if (last.text.find_first_not_of("0123456789 ") == std::string_view::npos) return 0;
  auto maze = std::ranges::find_if_not(rows, [&](const Line& row) {
    const auto words = split(row.text.substr(0, 40), " \t,");
    const bool is_like_a_row =
        (row.text.size() == last.text.size() || row.untrimmed.size() == last.untrimmed.size()) &&
        row.text.find_first_of(last.text) != std::string_view::npos;
    return !words.empty() && words.size() <= 6 && !is_like_a_row &&
           std::ranges::all_of(words, [](auto word) { return parse_int(word).has_value(); });
  });
  if (maze == rows.begin() || maze == rows.end()) return 0;
  // Where the map itself has digits and gaps, these lines may be rows of it.
  if (has_gap(last) && std::ranges::any_of(maze, rows.end(), has_digit, &Line::text)) return 0;
  // Digits side by side, just above the map, are a row of costs.
  if (!has_gap(*(maze - 1))) maze = std::find_if_not(rows.begin(), maze, has_gap);
  return maze - rows.begin();
}

// A line that begins with the map's size says what its letters are.
bool begins_with_size(const Rows& rows) {
  const std::int64_t width = letter_count(rows.back().untrimmed);
  return rows.size() > 1 &&
         (rows[0].text.starts_with(fmt::format("{}x{}", width, rows.size() - 1)) ||
          rows[0].text.starts_with(fmt::format("{}x{}", rows.size() - 1, width)));
}

void drop_first(std::size_t count, Rows& rows, Notes& notes) {
  constexpr std::size_t kMostQuoted = 3;
  if (count > kMostQuoted) {
    notes.push_back(fmt::format("Passed over: the numbers on lines {} to {}.", rows[0].number,
                                rows[count - 1].number));
  } else {
    for (const Line& row : std::span(rows).first(count))
      notes.push_back(note_on_caption(row.text, row.number));
  }
  rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(count));
}

// Decides whether the spaces round the rows are cells, and leaves in each row what is.
void settle_spaces(Rows& rows, Notes& notes) {
  Rows filled = rows;
  std::erase_if(filled, [](const Line& row) { return row.text.empty(); });
  const auto indent = [](const Line& row) {
    return static_cast<std::size_t>(row.text.data() - row.untrimmed.data());
  };
  const auto [least, most] = std::ranges::minmax(filled, {}, indent);
  const bool is_uneven = indent(least) != indent(most);
  const bool has_inner =
      std::ranges::any_of(filled, [](const Line& row) { return contains(row.text, ' '); });
  if (!has_inner && (!is_uneven || (!has_one_length(filled, &Line::untrimmed) &&
                                    has_one_length(filled, &Line::text)))) {
    if (is_uneven)
      notes.emplace_back(
          "Spaces before some rows are passed over, as the rows are then of one length.");
    rows = filled;
    return;
  }
  const std::size_t margin = indent(least);
  if (margin > 0) notes.emplace_back("The spaces that stand before every row are passed over.");
  std::size_t shortest = kLongestSide;
  for (const Line& row : filled) shortest = std::min(shortest, row.untrimmed.size());
  std::erase_if(
      rows, [&](const Line& row) { return row.text.empty() && row.untrimmed.size() < shortest; });
  for (Line& row : rows) {
    if (!row.text.empty())
      row.text = row.untrimmed.substr(margin, indent(row) - margin + row.text.size());
  }
}

// Some programs leave an empty line after each row, but a few may part the floors of a building.
bool has_uneven_gaps(std::span<const Line> rows) {
  const int gaps = rows.back().number - rows.front().number + 1 - static_cast<int>(rows.size());
  return gaps > 0 && gaps + 1 < std::ssize(rows);
}

// How many letters lie from one cell to the next. Columns of nothing but spaces stand between the
// cells, and are none themselves.
int pitch_of_cells(std::span<const Line> rows) {
  int pitch = 0;
  std::int64_t fewest_cells = kLongestSide;
  for (const Line& row : rows) {
    std::int64_t cells = 0;
    each_letter(row.text, [&, place = 0](std::string_view letter) mutable {
      if (letter != " " && pitch != 1) pitch = std::gcd(pitch, place);
      cells += letter != " ";
      ++place;
    });
    if (pitch == 1) return 1;
    fewest_cells = std::min(fewest_cells, cells);
  }
  if (pitch > 2 && fewest_cells > 2) return pitch;
  return pitch > 0 && pitch % 2 == 0 ? 2 : 1;
}

// Editors drop the spaces at the end of a line, but where another letter is the floor, a short row
// is a mistake.
void check_short_rows(std::span<const Line> rows, int stride, SymbolTable& table) {
  if (has_one_length(rows, &Line::text)) return;
  const auto has_any = [&](std::string_view letters) {
    return std::ranges::any_of(rows, [&](const Line& row) {
      return trim(row.text).find_first_of(letters) != std::string_view::npos;
    });
  };
  const bool has_walls = std::ranges::any_of(table.symbols, is_wall_letter, &Symbol::text) ||
                         table.find("|") != nullptr;
  const bool is_indented =
      std::ranges::any_of(rows, [](const Line& row) { return row.text.starts_with(' '); });
  if ((has_any(" ") && stride == 1) || is_indented || (has_walls && !has_any(".-0123456789"))) {
    table.notes.emplace_back("Rows that are shorter than the longest are filled up with spaces.");
    return;
  }
  const auto cells = [&](const Line& row) {
    return (letter_count(row.text) + stride - 1) / stride;
  };
  for (const Line& row : rows) {
    if (cells(row) != cells(rows[0]))
      throw InputError(fmt::format("this row has {}, but the first has {}",
                                   counted(cells(row), "cell"), cells(rows[0])),
                       row.number);
  }
}

}  // namespace

SymbolTable table_of_letters(std::span<const Line> rows, int stride) {
  std::int64_t width = 0;
  for (const Line& row : rows) {
    width = std::max(width, (letter_count(row.text) + stride - 1) / stride);
    if (width > 0) check_map_size(width, std::ssize(rows), row.number);
  }
  SymbolIndex index;
  Grid cells(static_cast<int>(width), static_cast<int>(rows.size()), index.of_text(" "));
  for (int y = 0; y < cells.height(); ++y) {
    each_letter(rows[y].text,
                [&, row = cells.edit_row(y), place = 0](std::string_view letter) mutable {
                  if (stride == 1) row[place] = index.of_text(letter);
                  if (stride > 1 && place % stride == 0)
                    row[place / stride] = index.of_text(letter);
                  ++place;
                });
  }
  SymbolTable table = index.table_of(std::move(cells));
  for (const Line& row : rows) table.lines.push_back(row.number);
  return table;
}

SymbolTable read_letter_rows(std::span<const Line> rows) {
  if (auto maze = read_line_maze(rows)) return std::move(*maze);
  const int pitch = pitch_of_cells(rows);
  SymbolTable table = table_of_letters(rows, pitch);
  check_short_rows(rows, pitch, table);
  follow_conventions(table, Spelling::Letters);
  return table;
}

SymbolTable read_letter_grid(std::string_view text) {
  Lines lines(text, true);
  Rows rows = remaining_rows(lines);
  if (trim(text).empty()) throw InputError("is empty");
  Notes notes;
  drop_captions(rows, notes);
  const std::vector<int> sizes = take_sizes(rows);
  drop_first(count_lines_of_numbers(rows), rows, notes);
  if (begins_with_size(rows)) drop_first(1, rows, notes);
  settle_spaces(rows, notes);
  SymbolTable table = read_letter_rows(rows);
  if (has_uneven_gaps(rows))
    table.assumptions.emplace_back(
        "The rows are taken for one map, despite the empty lines between them.");
  if (!sizes.empty()) notes.push_back(note_on_sizes(sizes, table.cells));
  table.notes.insert(table.notes.begin(), notes.begin(), notes.end());
  return table;
}

}  // namespace pathscope
