#include "io/graphs/edge_values.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/text/folding.hpp"

namespace pathscope {
namespace {

constexpr std::string_view kTwoWayHeadings = "bidirectional twoway undirected bothways";

}  // namespace

bool names_a_cost(std::string_view heading) {
  std::vector<std::string> words = folded_words(heading.substr(0, heading.find_first_of("([")));
  std::erase_if(words, [](const std::string& word) { return is_among(word, "edge in m km mi"); });
  return words.size() == 1 && is_among(words[0], "cost costs weight weights length distance dist");
}

bool names_a_direction(std::string_view heading) {
  const std::string plain = plain_heading(heading);
  return is_among(plain, "directed isdirected oneway isoneway direction dir") ||
         is_among(plain, kTwoWayHeadings);
}

bool names_a_numbering(std::string_view heading) {
  return is_among(plain_heading(heading), "id index key no nr edge edgeid link linkid unnamed0");
}

std::optional<bool> yes_or_no(std::string_view word) {
  constexpr std::size_t kLongestWord = 10;
  const std::string lower = lower_case(trim(word).substr(0, kLongestWord + 1));
  if (lower == "true" || lower == "yes" || lower == "1" || lower == "directed" ||
      lower == "one-way" || lower == "oneway")
    return true;
  if (lower == "false" || lower == "no" || lower == "0" || lower == "undirected" ||
      lower == "two-way" || lower == "twoway")
    return false;
  return std::nullopt;
}

std::optional<double> EdgeValues::Values::at(std::size_t edge) const {
  if (edge >= numbers.size() || std::isnan(numbers[edge])) return std::nullopt;
  return numbers[edge];
}

std::size_t EdgeValues::column(std::string_view heading) {
  if (const auto known = columns_.find(heading); known != columns_.end()) return known->second;
  if (table_.columns.size() >= TableReading::kMostColumns)
    throw input_error("its edges have more than {} attributes", TableReading::kMostColumns);
  columns_.emplace(heading, table_.columns.size());
  table_.columns.push_back({std::string(heading)});
  return table_.columns.size() - 1;
}

// "5 km" counts if all the column's numbers have that unit. NaN for anything else.
double EdgeValues::number_with_unit(Values& values, std::string_view text, int line) {
  std::optional<double> number = parse_real(text);
  std::string_view unit;
  if (!number) {
    const std::size_t end = std::min(text.find_first_not_of("-.0123456789"), text.size());
    unit = trim(text.substr(end));
    if (unit.find_first_of("0123456789 ") == std::string_view::npos)
      number = parse_real(text.substr(0, end));
  }
  if (number && values.number_count++ == 0) values.unit = unit;
  const bool is_cost = number && *number >= 0 && *number <= kDearestEdge;
  try {
    if (!values.no_cost && !is_cost) edge_cost_in(text, line);
  } catch (const InputError& error) {
    values.no_cost = error;
  }
  if (!values.no_cost && number && text.size() == 4 && text[0] == '0' && parse_int(text) > 0)
    values.no_cost =
        InputError(fmt::format("{} looks like a time of day, and no cost", in_quotes(text)), line);
  if (!values.no_cost && unit != values.unit)
    values.no_cost = InputError(
        fmt::format("the cost {} has another unit than the first", in_quotes(text)), line);
  return number.value_or(NAN) + 0.0;
}

void EdgeValues::set(std::size_t column, std::size_t edge, std::string_view text, int line) {
  constexpr std::size_t kMostHeld = 10 * kMostGraphLinks;
  table_.show(column, edge, text);
  if (text.empty()) return;
  if (column >= values_.size()) values_.resize(column + 1);
  Values& values = values_[column];
  double number = number_with_unit(values, text, line);
  values.amount_count += !std::isnan(number) || has_digit(text);
  if (!values.no_switch && number != 0 && number != 1) {
    const auto is_yes = yes_or_no(text);
    values.switch_count += is_yes.has_value();
    if (is_yes) number = *is_yes ? 1 : 0;
    if (!is_yes)
      values.no_switch =
          InputError(fmt::format("{} does not say whether this edge is one-way; write yes or no",
                                 in_quotes(text)),
                     line);
  }
  if (std::isnan(number)) return;
  if (edge >= values.numbers.size()) {
    held_ += edge + 1 - values.numbers.size();
    if (held_ > kMostHeld)
      throw InputError(fmt::format("its edges have more than {} values", with_commas(kMostHeld)),
                       line);
    values.numbers.resize(edge + 1, NAN);
  }
  values.numbers[edge] = number;
}

void EdgeValues::refuse_as_cost(std::size_t column, const InputError& error) {
  if (column >= values_.size()) values_.resize(column + 1);
  if (!values_[column].no_cost) values_[column].no_cost = error;
}

bool EdgeValues::is_listed(std::size_t column, std::string_view headings) const {
  return is_among(lower_case(table_.columns[column].heading), headings);
}

// pandas leaves its row numbers without a heading.
bool EdgeValues::is_numbering(std::size_t column) const {
  const std::string& heading = table_.columns[column].heading;
  return names_a_numbering(heading) ||
         (column == 0 && heading.empty() && table_.has_headings == true);
}

// The columns that have no role yet and pass the test.
template <class Test>
EdgeValues::Columns EdgeValues::free_columns(const Test& test) const {
  Columns found;
  for (std::size_t column = 0; column < values_.size(); ++column) {
    if (!table_.columns[column].role && test(column, values_[column])) found.push_back(column);
  }
  return found;
}

// Whether an edge list's column has both 0s and 1s, and its heading names no cost or numbering.
bool EdgeValues::is_column_of_bits(std::size_t column) const {
  const std::vector<double>& numbers = values_[column].numbers;
  return table_.kind == TableKind::Edges && !is_numbering(column) &&
         !names_a_cost(table_.columns[column].heading) && contains(numbers, 0) &&
         contains(numbers, 1);
}

bool EdgeValues::give_directions(std::span<NamedGraph::Link> links, bool may_find_column) {
  values_.resize(table_.columns.size());
  Columns chosen = table_.with_role(Role::OneWay);
  if (chosen.empty() && may_find_column && !table_.choices.names(Role::OneWay)) {
    chosen = free_columns([&](std::size_t column, const Values& values) {
      return names_a_direction(table_.columns[column].heading) ||
             (!values.no_switch && (values.switch_count > 0 || is_column_of_bits(column)));
    });
    // Gephi heads it "Type". "Direction: yes" would say nothing.
    const auto is_clear = [&](std::size_t column) {
      return !values_[column].no_switch && !is_listed(column, "direction dir") &&
             (names_a_direction(table_.columns[column].heading) ||
              (is_listed(column, "type") && values_[column].switch_count > 0));
    };
    if (std::ranges::count_if(chosen, is_clear) == 1) {
      chosen = {*std::ranges::find_if(chosen, is_clear)};
    } else if (!chosen.empty()) {
      std::vector<FileQuestion::Answer> answers;
      for (const std::size_t column : chosen) {
        if (!values_[column].no_switch)
          answers.push_back({table_.quoted({&column, 1}) + " says which edges are one-way",
                             {{{Role::OneWay, table_.name_of(column)}}}});
      }
      answers.push_back({"all edges are one-way", {.is_directed = true}});
      answers.push_back({"all edges are two-way", {.is_directed = false}});
      throw FileQuestion(fmt::format("the column {} may say which edges are one-way",
                                     table_.quoted(std::span(chosen).first(1))),
                         answers);
    }
  }
  if (chosen.empty()) return false;
  const Values& values = values_[chosen.back()];
  if (values.no_switch) throw InputError(*values.no_switch);
  TableColumn& column = table_.columns[chosen.back()];
  column.role = Role::OneWay;
  const double one_way = is_among(plain_heading(column.heading), kTwoWayHeadings) ? 0 : 1;
  for (std::size_t edge = 0; edge < links.size(); ++edge)
    links[edge].is_one_way = values.at(edge) == one_way;
  return true;
}

// The columns whose headings name a cost, with CostHeadings::ruling first.
EdgeValues::Columns EdgeValues::named_cost_columns(std::size_t edges) const {
  Columns named = free_columns([&](std::size_t column, const Values& values) {
    if (is_listed(column, headings.captions)) return values.number_count > 0;
    return names_a_cost(table_.columns[column].heading) || is_listed(column, headings.others);
  });
  // Beside a column that gives every edge a number, one with words holds remarks.
  const auto is_whole = [&](std::size_t column) { return values_[column].number_count == edges; };
  if (std::ranges::any_of(named, is_whole))
    std::erase_if(named,
                  [&](std::size_t column) { return values_[column].no_cost && !is_whole(column); });
  std::ranges::stable_partition(
      named, [&](std::size_t column) { return is_listed(column, headings.ruling); });
  return named;
}

// Offers each column of numbers as the cost, except those in `besides`.
FileQuestion EdgeValues::cost_question(std::string doubt, int line, const Columns& besides) const {
  constexpr std::size_t kMostAnswers = 8;
  std::vector<FileQuestion::Answer> answers;
  for (std::size_t column = 0; column < values_.size() && answers.size() < kMostAnswers; ++column) {
    const Values& values = values_[column];
    if (values.number_count > 0 && !values.no_cost && !contains(besides, column) &&
        table_.columns[column].role.value_or(Role::Cost) == Role::Cost && !is_numbering(column))
      answers.push_back({fmt::format("column {} is the cost", table_.quoted({&column, 1})),
                         {{{Role::Cost, table_.name_of(column)}}}});
  }
  answers.push_back({"every edge costs 1", {{{Role::Cost, kNoColumnName}}}});
  return {std::move(doubt), std::move(answers), line};
}

void EdgeValues::check_agreement(const Columns& columns, std::span<const int> lines) const {
  for (std::size_t edge = 0; columns.size() > 1 && edge < lines.size(); ++edge) {
    std::optional<std::size_t> first;
    for (const std::size_t column : columns) {
      const auto cost = values_[column].at(edge);
      if (cost && is_listed(column, headings.ruling)) break;
      if (cost && !first) first = column;
      if (cost && cost != values_[*first].at(edge))
        throw cost_question(fmt::format("{} and {} could both be the cost, and differ on this edge",
                                        table_.quoted({&*first, 1}), table_.quoted({&column, 1})),
                            lines[edge]);
    }
  }
}

bool EdgeValues::give_costs(std::span<NamedGraph::Link> links, std::span<const int> lines) {
  values_.resize(table_.columns.size());
  Columns chosen = table_.with_role(Role::Cost);
  if (chosen.empty() && !table_.choices.names(Role::Cost)) {
    chosen = named_cost_columns(links.size());
    const Columns possible = free_columns([&](std::size_t column, const Values& values) {
      return values.number_count > 0 && !values.no_cost && !is_numbering(column);
    });
    if (chosen.empty() && !possible.empty())
      throw cost_question("no column is known to be the cost", 0);
    // A distance is the cost in a format that says so. In a table, so could the time beside it be.
    if (table_.kind == TableKind::Edges && chosen.size() == 1 && possible.size() > 1 &&
        !is_listed(chosen[0], "cost"))
      throw cost_question("several columns could be the cost", 0);
    // A table's only amounts are meant as its costs, even if they cannot be read.
    if (chosen.empty() && table_.kind == TableKind::Edges)
      chosen = free_columns([&](std::size_t column, const Values& values) {
        return 2 * values.amount_count > links.size() && values.no_cost && !is_numbering(column);
      });
    check_agreement(chosen, lines);
  }
  for (const std::size_t column : chosen) {
    table_.columns[column].role = Role::Cost;
    if (const auto& failure = values_[column].no_cost)
      throw cost_question(failure->what(), failure->line());
  }
  const bool has_default = std::ranges::all_of(
      chosen, [&](std::size_t column) { return is_listed(column, headings.defaulted); });
  for (std::size_t edge = 0; !chosen.empty() && edge < links.size(); ++edge) {
    std::optional<double> cost;
    for (const std::size_t column : chosen) cost = cost ? cost : values_[column].at(edge);
    if (!cost && !has_default)
      throw cost_question(values_[chosen[0]].number_count > 0
                              ? "this edge has no cost, and others have one"
                              : "the column of costs is empty",
                          lines[edge], chosen);
    links[edge].cost = cost.value_or(1);
  }
  return !chosen.empty();
}

}  // namespace pathscope
