#include "io/graphs/tables/edge_columns.hpp"

#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/graphs/edge_values.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

struct EndHeadings {
  std::string_view whole;
  std::string_view first;  // counts as the first word of a longer heading
};
constexpr EndHeadings kFromHeadings = {
    "from source src start origin tail u node1 vertex1 city1 fromnode fromnodeid sourceid "
    "startnode",
    "from"};
constexpr EndHeadings kToHeadings = {
    "to target dst dest destination end head v node2 vertex2 city2 tonode tonodeid targetid "
    "endnode",
    "to"};

// The column with such a heading, if there is exactly one.
std::optional<std::size_t> column_headed(const Fields& headings, const EndHeadings& names) {
  std::vector<std::size_t> whole;
  std::vector<std::size_t> within;
  for (std::size_t column = 0; column < std::min(headings.size(), TableReading::kMostColumns);
       ++column) {
    if (is_among(plain_heading(headings[column]), names.whole)) whole.push_back(column);
    const auto words = folded_words(shortened(headings[column], 100));
    if (!words.empty() && words[0] == names.first) within.push_back(column);
  }
  const auto& found = whole.empty() ? within : whole;
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

class EdgeColumnFinder {
 public:
  EdgeColumnFinder(std::span<const TextRow> rows, const Fields& headings, TableReading& table)
      : rows_(rows), headings_(headings), table_(table) {}

  std::pair<std::size_t, std::size_t> find() {
    const std::vector<std::size_t> columns = data_columns();
    if (heads_ends(headings_) && !could_head_times()) {
      table_.columns[*column_headed(headings_, kFromHeadings)].role = Role::From;
      table_.columns[*column_headed(headings_, kToHeadings)].role = Role::To;
    } else if (heads_points(headings_) && !table_.choices.names(Role::From)) {
      throw InputError(
          "is a table of points or of a graph's nodes; open the file that has the edges");
    } else if (begins_with_ends(columns)) {
      table_.columns[columns[0]].role = Role::From;
      table_.columns[columns[1]].role = Role::To;
    }
    table_.follow_rules_for(std::array{Role::From, Role::To});
    const auto from = table_.with_role(Role::From);
    const auto to = table_.with_role(Role::To);
    if (from.size() != 1 || to.size() != 1) throw ends_question();
    if (columns.size() == 3 && !table_.choices.names(Role::Cost)) take_third_as_cost(columns[2]);
    return {from[0], to[0]};
  }

 private:
  std::size_t numbers_in(std::size_t column) const { return numbers_in_column(rows_, column); }

  // Any other heading may say that the numbers are capacities, years or the lines of a metro.
  void take_third_as_cost(std::size_t column) {
    TableColumn& third = table_.columns[column];
    const bool is_unnamed = third.heading.empty() || is_written_number(third.heading);
    if (!third.role && numbers_in(column) > 0 &&
        (is_unnamed || is_among(plain_heading(third.heading), "km miles minutes time")))
      third.role = Role::Cost;
  }

  // All columns except a first one of row numbers.
  std::vector<std::size_t> data_columns() const {
    const bool is_numbered =
        headings_.size() > 2 && (headings_[0].empty() || names_a_numbering(headings_[0]));
    std::vector<std::size_t> columns;
    for (std::size_t column = is_numbered; column < table_.columns.size(); ++column)
      columns.push_back(column);
    return columns;
  }

  // As in a list of points: `first` numbers the rows, and few of its numbers recur in `second`.
  bool is_numbered_list(std::size_t first, std::size_t second) const {
    std::size_t met = 0;
    const int lowest = rows_.empty() ? 0 : parse_int(rows_[0].field(first)).value_or(-1);
    for (int index = 0; index < std::ssize(rows_); ++index) {
      if (lowest < 0 || lowest > 1 || parse_int(rows_[index].field(first)) != lowest + index)
        return false;
      const int next = parse_int(rows_[index].field(second)).value_or(-1);
      met += next >= 0 && next <= lowest + std::ssize(rows_);
    }
    return rows_.size() > 4 && 2 * met < rows_.size();
  }

  // The first two columns are the ends of "from, to" and of "from, to, cost", and wherever they
  // alone hold words.
  bool begins_with_ends(std::span<const std::size_t> columns) const {
    if (columns.size() < 2 || is_numbered_list(columns[0], columns[1]) ||
        names_a_cost(table_.columns[columns[0]].heading) ||
        names_a_cost(table_.columns[columns[1]].heading))
      return false;
    const std::size_t first = numbers_in(columns[0]);
    const std::size_t second = numbers_in(columns[1]);
    const bool are_alike = std::min(first, second) > 0 || std::max(first, second) < rows_.size();
    const bool rest_are_numbers = std::ranges::all_of(columns.subspan(2), [&](std::size_t column) {
      return numbers_in(column) > 0 || yes_or_no(rows_.empty() ? "" : rows_[0].field(column));
    });
    return columns.size() == 2 ||
           (are_alike && rest_are_numbers && (columns.size() == 3 || first + second == 0));
  }

  // Numbers under "start" or "from year" are no nodes if two columns before them hold words.
  bool could_head_times() const {
    const std::size_t from = *column_headed(headings_, kFromHeadings);
    std::size_t worded = 0;
    for (std::size_t column = 0; column < from; ++column) worded += numbers_in(column) == 0;
    return numbers_in(from) > 0 && worded >= 2;
  }

  // Pairs of columns that share names come first.
  FileQuestion ends_question() const {
    constexpr std::size_t kMostCompared = 20;
    constexpr std::size_t kMostAnswers = 3;
    std::vector<std::tuple<std::ptrdiff_t, std::size_t, std::size_t>> pairs;
    const std::size_t width = std::min(table_.columns.size(), kMostCompared);
    for (std::size_t from = 0; from < width; ++from) {
      std::set<std::string_view> names;
      for (const TextRow& row : rows_) names.insert(row.field(from));
      for (std::size_t to = from + 1; to < width; ++to) {
        std::set<std::string_view> shared;
        for (const TextRow& row : rows_) {
          if (names.contains(row.field(to)) && row.field(to) != row.field(from))
            shared.insert(row.field(to));
        }
        if (!shared.empty() || to == 1) pairs.emplace_back(-std::ssize(shared), from, to);
      }
    }
    std::ranges::sort(pairs);
    std::vector<FileQuestion::Answer> answers;
    for (const auto& [rank, from, to] :
         std::span(pairs).first(std::min(pairs.size(), kMostAnswers)))
      answers.push_back({fmt::format("from column {} to column {}", table_.quoted({&from, 1}),
                                     table_.quoted({&to, 1})),
                         {{{Role::From, table_.name_of(from)}, {Role::To, table_.name_of(to)}}}});
    return {"if it is a list of edges, it is not known which two columns are their ends", answers,
            0, "Or name others with --column from=NAME --column to=NAME."};
  }

  std::span<const TextRow> rows_;
  const Fields& headings_;
  TableReading& table_;
};

}  // namespace

bool is_written_number(std::string_view field) {
  std::string number(field.substr(0, 64));
  std::ranges::replace(number, ',', '.');
  return parse_real(number).has_value();
}

std::size_t numbers_in_column(std::span<const TextRow> rows, std::size_t column) {
  return std::ranges::count_if(
      rows, [&](const TextRow& row) { return is_written_number(row.field(column)); });
}

bool heads_ends(const Fields& headings) {
  const auto from = column_headed(headings, kFromHeadings);
  const auto to = column_headed(headings, kToHeadings);
  // A maze of words has a start and an end too, among words that repeat.
  const auto is_no_heading = [&](std::string_view field) {
    return parse_real(field) || (!field.empty() && std::ranges::count(headings, field) > 1);
  };
  return from && to && from != to && headings.size() <= TableReading::kMostColumns &&
         std::ranges::none_of(headings, is_no_heading);
}

bool heads_points(const Fields& headings) {
  return (column_headed(headings, {"x", ""}) && column_headed(headings, {"y", ""})) ||
         (column_headed(headings, {"lat latitude", ""}) &&
          column_headed(headings, {"lon lng long longitude", ""}));
}

std::pair<std::size_t, std::size_t> find_edge_columns(std::span<const TextRow> rows,
                                                      const Fields& headings, TableReading& table) {
  return EdgeColumnFinder(rows, headings, table).find();
}

}  // namespace pathscope
