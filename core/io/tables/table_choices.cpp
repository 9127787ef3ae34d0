#include "io/tables/table_choices.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

constexpr std::array<std::string_view, 6> kRoleIds = {"from", "to", "cost", "oneway", "name", "id"};

// A heading is the user's text, and must stay text when the flag is pasted into a shell.
template <class Value>
Parameter<TableChoices> optional_parameter(std::optional<Value> TableChoices::* member,
                                           ParameterInfo info) {
  info.type = info.choices.empty() ? ParameterInfo::Type::Switch : ParameterInfo::Type::Choice;
  return {std::move(info),
          [member](const TableChoices& choices) {
            return static_cast<double>(static_cast<int>((choices.*member).value_or(Value())));
          },
          [member](TableChoices& choices, double value) {
            choices.*member = static_cast<Value>(static_cast<int>(value));
          }};
}

std::string question_text(const std::string& doubt,
                          const std::vector<FileQuestion::Answer>& answers,
                          std::string_view advice) {
  std::string text = doubt + (answers.empty() ? "." : ". Choose:");
  for (const auto& [label, choices] : answers)
    text += fmt::format("\n  {}  ({})", choices.flags(), label);
  return advice.empty() ? text : fmt::format("{}\n{}", text, advice);
}

}  // namespace

std::string_view role_id(Role role) {
  return kRoleIds[static_cast<std::size_t>(role)];
}

ColumnRule ColumnRule::parse(std::string_view text) {
  const std::size_t equals = text.find('=');
  const auto role =
      std::ranges::find(kRoleIds, lower_case(trim(text.substr(0, equals)))) - kRoleIds.begin();
  if (equals == std::string_view::npos || role == std::ssize(kRoleIds))
    throw input_error(
        "--column needs ROLE=NAME, not {}. ROLE is from, to, cost or oneway; in a "
        "roster, name or id",
        in_quotes(text));
  return {static_cast<Role>(role), std::string(trim(text.substr(equals + 1)))};
}

bool TableChoices::names(Role role) const {
  return std::ranges::count(columns, role, &ColumnRule::role) > 0;
}

void TableChoices::add(const TableChoices& later) {
  std::erase_if(columns, [&](const ColumnRule& rule) { return later.names(rule.role); });
  columns.insert(columns.end(), later.columns.begin(), later.columns.end());
  if (later.has_headings) has_headings = later.has_headings;
  if (later.is_directed) is_directed = later.is_directed;
  if (later.kind) kind = later.kind;
  if (later.merges_spellings) merges_spellings = later.merges_spellings;
  if (later.assumes) assumes = later.assumes;
}

std::string TableChoices::flags() const {
  std::vector<std::string> flags;
  const auto add_setting = [&](std::string_view key, bool is_set) {
    const auto& setting = *find_parameter(table_parameters(), key);
    if (is_set)
      flags.push_back(fmt::format("--set {}={}", key, setting.to_text(setting.get(*this))));
  };
  add_setting("table", kind.has_value());
  add_setting("headings", has_headings.has_value());
  add_setting("directed", is_directed.has_value());
  add_setting("merge_spellings", merges_spellings.has_value());
  add_setting("assume", assumes.has_value());
  for (const auto& [role, column] : columns)
    flags.push_back("--column " + shell_word(fmt::format("{}={}", role_id(role), column)));
  return join(flags, " ");
}

const Parameters<TableChoices>& table_parameters() {
  static const Parameters<TableChoices> parameters = {
      optional_parameter(
          &TableChoices::is_directed,
          {.key = "directed",
           .label = "One-way edges",
           .help =
               "Makes all of a graph's edges one-way, as its file lists them, or all two-way."}),
      optional_parameter(&TableChoices::has_headings,
                         {.key = "headings",
                          .label = "Headings",
                          .help = "Whether a table's first row holds headings, where it could be "
                                  "read either way."}),
      optional_parameter(&TableChoices::merges_spellings,
                         {.key = "merge_spellings",
                          .label = "Merge spellings",
                          .help = "Whether names in a list of edges that differ only in letter "
                                  "case, or by a last full stop, are one node."}),
      optional_parameter(&TableChoices::assumes,
                         {.key = "assume",
                          .label = "Assume",
                          .help = "Opens a file that can be read only on an assumption, which a "
                                  "note then names."}),
      optional_parameter(&TableChoices::kind,
                         {.key = "table",
                          .label = "Read it as",
                          .help = "What a table holds, where it could be read in several ways.",
                          .choices = {{"map", "A map"},
                                      {"edges", "A list of edges"},
                                      {"matrix", "An adjacency matrix"},
                                      {"neighbours", "Lists of neighbours"}}})};
  return parameters;
}

FileQuestion::FileQuestion(std::string doubt, std::vector<Answer> answers, int line,
                           std::string_view advice)
    : InputError(question_text(doubt, answers, advice), line),
      doubt(std::move(doubt)),
      answers(std::move(answers)) {}

FileQuestion headings_question(std::string_view row, std::string_view noun, int line) {
  return {fmt::format("the first row, {}, could be headings or {}", in_quotes(row), noun),
          {{"headings", {.has_headings = true}}, {std::string(noun), {.has_headings = false}}},
          line};
}

}  // namespace pathscope
