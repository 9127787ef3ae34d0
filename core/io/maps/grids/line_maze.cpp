#include "io/maps/grids/line_maze.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/maps/grids/conventions.hpp"
#include "io/tables/delimited_text.hpp"

namespace pathscope {
namespace {

class RoomMaze {
 public:
  RoomMaze(std::int64_t across, std::int64_t down) {
    check_map_size(2 * across + 1, 2 * down + 1);
    cells =
        Grid(static_cast<int>(2 * across + 1), static_cast<int>(2 * down + 1), index_.of_text("#"));
  }

  Grid cells;

  void open(Cell cell, std::string_view mark = {}) {
    cells.set(cell, index_.of_text(mark.empty() ? " " : mark));
  }

  SymbolTable table() {
    SymbolTable table = index_.table_of(std::move(cells));
    follow_conventions(table, Spelling::Letters);
    table.notes.emplace_back(
        "Each room and each wall between two becomes a cell. Room (x, y), counted from 0, is the "
        "cell (2x + 1, 2y + 1), and a move between rooms costs 2.");
    // A micromouse may end in any of the four rooms in the middle.
    if (Symbol* goals = table.find("G"); goals != nullptr && goals->count > 1) {
      goals->usual = kMeansFree;
      table.goal = table.place_of(goals - table.symbols.data());
      (goals->count == 4 ? table.notes : table.assumptions)
          .push_back(fmt::format("Of the {} rooms that are marked G, the first is the goal.",
                                 goals->count));
    }
    return table;
  }

 private:
  SymbolIndex index_;
};

std::string_view letters_at(const Line& row, std::size_t at, std::size_t count) {
  return trim(row.text.substr(std::min(at, row.text.size()), count));
}

// The letters from one post to the next, if every other row has posts at that distance.
std::optional<std::size_t> pitch_of_posts(std::span<const Line> rows) {
  const std::string_view top = rows[0].text;
  if (rows.size() < 3 || top.find_first_of("+o.") != 0 || !contains(top, '-')) return std::nullopt;
  const std::size_t pitch = top.find(top[0], 1);
  if (pitch < 2 || pitch > 8 || (top.size() - 1) % pitch != 0 ||
      rows[1].text.find('|') == std::string_view::npos)
    return std::nullopt;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].text.size() > top.size()) return std::nullopt;
    for (std::size_t x = 0; x < rows[y].text.size(); ++x) {
      const char letter = rows[y].text[x];
      if (letter == '|' ? y % 2 == 0 || x % pitch != 0 : letter == '-' && y % 2 != 0)
        return std::nullopt;
    }
  }
  return pitch;
}

SymbolTable read_posts(std::span<const Line> rows, std::size_t pitch) {
  if (rows.size() % 2 == 0)
    throw InputError("the maze is cut short: it lacks its last row of walls", rows.back().number);
  RoomMaze maze(static_cast<std::int64_t>(rows[0].text.size() / pitch), std::ssize(rows) / 2);
  for (int y = 0; y < maze.cells.height(); ++y) {
    for (int x = y % 2 == 0 ? 1 : 0; x < maze.cells.width(); x += y % 2 == 0 ? 2 : 1) {
      const std::string_view mark =
          letters_at(rows[y], x / 2 * pitch + x % 2, x % 2 == 0 ? 1 : pitch - 1);
      if (mark.find_first_of("-|") == std::string_view::npos) maze.open({x, y}, mark);
    }
  }
  return maze.table();
}

bool is_underscored(std::span<const Line> rows) {
  const auto is_drawn = [](const Line& row) {
    return row.text.find_first_not_of("_| .") == std::string_view::npos;
  };
  return rows.size() > 1 && rows[0].text.find('_') < 4 &&
         rows[0].text.find('|') == std::string_view::npos &&
         rows[1].text.find('|') != std::string_view::npos && std::ranges::all_of(rows, is_drawn);
}

// Each line has the sides of its rooms, and their floors.
SymbolTable read_underscores(std::span<const Line> rows) {
  const std::size_t longest =
      std::ranges::max(rows, {}, [](const Line& row) { return row.text.size(); }).text.size();
  RoomMaze maze(static_cast<std::int64_t>(longest / 2), std::ssize(rows) - 1);
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < maze.cells.width(); ++x) {
      const std::string_view letter = letters_at(rows[y], x, 1);
      if (letter == "|" && x % 2 != 0)
        throw InputError("a | stands within a room, and not between two", rows[y].number);
      if (letter != "|") maze.open({x, 2 * y - 1});
      if (letter != "_" && x % 2 != 0) maze.open({x, 2 * y});
    }
  }
  return maze.table();
}

struct ListedRoom {
  Cell room;
  std::array<bool, 4> is_open;  // to the east, west, north and south
  int line;
};

ListedRoom listed_room(const TextRow& row) {
  Fields words = split(row.fields[0], "(), ");
  words.insert(words.end(), row.fields.begin() + 1, row.fields.end());
  const auto within = [](std::string_view word, int least, int most) {
    return parse_int(word) >= least && parse_int(word) <= most;
  };
  if (words.size() != 6 || !within(words[0], 1, kLongestSide) ||
      !within(words[1], 1, kLongestSide) ||
      !std::all_of(words.begin() + 2, words.end(),
                   [&](std::string_view word) { return within(word, 0, 1); }))
    throw InputError("a room of pyamaze must be like \"(2, 1)\",0,1,1,0", row.line);
  return {{*parse_int(words[1]) - 1, *parse_int(words[0]) - 1},
          {words[2] == "1", words[3] == "1", words[4] == "1", words[5] == "1"},
          row.line};
}

bool heads_rooms(const TextRow& row) {
  return std::ranges::equal(row.fields, split("cell e w n s", " "), {},
                            [](std::string_view field) { return lower_case(trim(field)); });
}

}  // namespace

std::optional<SymbolTable> read_line_maze(std::span<const Line> rows) {
  if (const auto pitch = pitch_of_posts(rows)) return read_posts(rows, *pitch);
  if (is_underscored(rows)) return read_underscores(rows);
  return std::nullopt;
}

bool looks_like_pyamaze(std::string_view text) {
  const DelimitedText reader(text.substr(0, 1000));
  return std::ranges::any_of(reader.ahead(10), heads_rooms);
}

SymbolTable read_pyamaze(std::string_view text) {
  constexpr std::array<Cell, 4> kSides = {{{1, 0}, {-1, 0}, {0, -1}, {0, 1}}};
  DelimitedText rows(text);
  TextRow row;
  while (rows.next(row) && !heads_rooms(row)) continue;
  std::vector<ListedRoom> rooms;
  Cell size;
  while (rows.next(row)) {
    if (row.fields.empty()) continue;
    rooms.push_back(listed_room(row));
    size = {std::max(size.x, rooms.back().room.x + 1), std::max(size.y, rooms.back().room.y + 1)};
  }
  if (rooms.empty() || std::ssize(rooms) != std::int64_t{size.x} * size.y)
    throw InputError(fmt::format("the maze is {} by {}, but it lists {}", size.x, size.y,
                                 counted(rooms.size(), "room")),
                     row.line);
  RoomMaze maze(size.x, size.y);
  const Terrain wall = maze.cells.at({0, 0});
  for (const auto& [room, is_open, line] : rooms) {
    const Cell cell = room * 2 + Cell{1, 1};
    if (maze.cells.at(cell) != wall) throw InputError("this room is listed twice", line);
    for (int side = 0; side < 4; ++side) {
      const Cell beyond = cell + kSides[side] * 2;
      if (maze.cells.contains(beyond) && maze.cells.at(beyond) != wall &&
          is_open[side] != (maze.cells.at(cell + kSides[side]) != wall))
        throw InputError("this room and its neighbour differ on the wall between them", line);
      if (is_open[side]) maze.open(cell + kSides[side]);
    }
    maze.open(cell);
  }
  return maze.table();
}

}  // namespace pathscope
