#include "shell/graphs/column_list.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/strokes.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {
namespace {

const char* role_label(Role role) {
  constexpr std::array kLabels = {"From", "To", "Cost", "One-way", "Name", "ID"};
  return kLabels[static_cast<std::size_t>(role)];
}

std::string capitalised(std::string words) {
  if (!words.empty() && words.front() >= 'a' && words.front() <= 'z')
    words.front() = static_cast<char>(words.front() - 'a' + 'A');
  return words;
}

// A name can have several parts, and a student several ids. A second click takes the role away.
void give_role(const TableReading& table, std::size_t column, Role role, TableChoices& choices) {
  std::vector<std::size_t> holders;
  if (role == Role::Name || role == Role::Id)
    holders = choices.names(role) ? table.chosen_for(role) : table.with_role(role);
  std::erase(holders, column);
  if (table.columns[column].role != role) holders.push_back(column);
  TableChoices click;
  for (const std::size_t holder : holders) click.columns.push_back({role, table.name_of(holder)});
  if (holders.empty()) click.columns = {{role, kNoColumnName}};
  std::erase_if(choices.columns,
                [&](const ColumnRule& rule) { return rule.column == table.name_of(column); });
  choices.add(click);
  if (role == Role::OneWay) choices.is_directed.reset();
}

void show_column(const Ui& ui, const TableReading& table, std::size_t index, float width,
                 TableChoices& choices) {
  const TableColumn& column = table.columns[index];
  for (const Role role : table.roles) {
    if (column.is_fixed) {
      ImGui::Dummy({width, ImGui::GetFrameHeight()});
      continue;
    }
    if (button(ui, role_label(role), column.role == role, width))
      give_role(table, index, role, choices);
    ui.mark(fmt::format("{}: {}", table.name_of(index), role_label(role)));
  }
  const bool is_used = column.role || table.roles.empty();
  const auto line = [&](const std::string& words, Colour colour) {
    const Vec corner = ImGui::GetCursorScreenPos();
    const std::string shown =
        shortened_to(ui.canvas, words, {ImGui::GetFontSize(), {}}, width - ui.px(4));
    ImGui::GetWindowDrawList()->AddText(corner + Vec(ui.px(4), 0),
                                        ImGui::GetColorU32(ImVec4(colour)), shown.c_str());
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
    if (shown != words) tooltip(ui, words);
  };
  if (!table.roles.empty()) {
    const WithFont bold(ui, kSmallType, true);
    line(column.heading.empty() ? fmt::format("Column {}", index + 1)
                                : shortened(column.heading, 60),
         is_used ? ui.theme.text : ui.theme.muted);
  }
  for (const std::string& cell : column.cells) line(cell, is_used ? ui.theme.text : ui.theme.muted);
}

// Wide enough for its longest cell, within limits.
float column_width(const Ui& ui, const TableReading& table, const TableColumn& column) {
  float width = ImGui::CalcTextSize(column.heading.c_str()).x * 1.1F;
  for (const std::string& cell : column.cells)
    width = std::max(width, ImGui::CalcTextSize(cell.c_str()).x);
  return std::clamp(width + ui.px(10), ui.px(table.roles.empty() ? 28 : 76), ui.px(170));
}

}  // namespace

void column_list(const Ui& ui, const TableReading& table, TableChoices& choices) {
  const WithFont font(ui, kSmallType);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.padding(4, 3));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(4, 3));
  ImGui::BeginChild("columns", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    if (index > 0) ImGui::SameLine();
    ImGui::PushID(static_cast<int>(index));
    ImGui::BeginGroup();
    show_column(ui, table, index, column_width(ui, table, table.columns[index]), choices);
    ImGui::EndGroup();
    ImGui::PopID();
  }
  ImGui::EndChild();
  ImGui::PopStyleVar(2);
}

void headings_choice(const Ui& ui, const TableReading& table, TableChoices& choices) {
  const std::optional<bool> has_headings =
      choices.has_headings ? choices.has_headings : table.has_headings;
  if (!has_headings) return;
  row_label(ui, "First row");
  int chosen = *has_headings ? 0 : 1;
  if (!segments(ui, {"Headings", "Like the others"}, chosen)) return;
  choices.has_headings = chosen == 0;
  // The rules name columns by their headings, which have just changed.
  choices.columns.clear();
}

std::optional<std::size_t> question_buttons(const Ui& ui, const FileQuestion& question,
                                            TableChoices& choices) {
  const std::string place = question.line() > 0 ? fmt::format("Line {}: ", question.line()) : "";
  text(ui, place.empty() ? capitalised(question.doubt) + "." : place + question.doubt + ".",
       ui.theme.warning);
  std::optional<std::size_t> pointed;
  float room = 0;
  for (std::size_t index = 0; index < question.answers.size(); ++index) {
    const std::string label = capitalised(question.answers[index].label);
    const float width = ImGui::CalcTextSize(label.c_str()).x + ui.px(36);
    if (width <= room) ImGui::SameLine();
    room = room_across() - width;
    ImGui::PushID(static_cast<int>(index));
    if (button(ui, label)) choices.add(question.answers[index].choices);
    if (ImGui::IsItemHovered()) pointed = index;
    ImGui::PopID();
  }
  return pointed;
}

std::string problem_as_sentence(std::string problem) {
  return (problem.find(": ") > problem.find(' ') ? capitalised(std::move(problem)) : problem) + ".";
}

}  // namespace pathscope
