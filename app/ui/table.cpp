#include "ui/table.hpp"

#include <utility>

namespace pathscope {
namespace {

float row_height() {
  return ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
}

}  // namespace

Table::Table(const Ui& ui, const char* id, std::vector<Column> columns, float height)
    : ui_(ui), font_(ui, kSmallType), columns_(std::move(columns)) {
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ui.px(4, 2));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(6, 4));
  if (height == 0) height = std::max(ui.px(90), ImGui::GetContentRegionAvail().y);
  open_ = ImGui::BeginTable(id, static_cast<int>(columns_.size()),
                            ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX, {0, height});
  if (!open_) return;
  ImGui::TableSetupScrollFreeze(0, 1);
  std::vector<std::string> names;
  for (const Column& column : columns_) {
    ImGui::TableSetupColumn(column.name.c_str(), ImGuiTableColumnFlags_WidthStretch, column.weight);
    names.push_back(column.name);
  }
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  ImGui::PushStyleColor(ImGuiCol_Text, ui.theme.muted);
  cells(names);
  ImGui::PopStyleColor();
}

Table::~Table() {
  if (open_) ImGui::EndTable();
  ImGui::PopStyleVar(2);
}

void Table::rows(int count, const std::function<void(int)>& row) const {
  if (!open_) return;
  ImGuiListClipper clipper;
  clipper.Begin(count, row_height());
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      ImGui::TableNextRow();
      ImGui::PushID(index);
      row(index);
      ImGui::PopID();
    }
  }
}

void Table::scroll_to_when_changed(int row) const {
  // A new table does not know its length yet, and cannot scroll.
  if (!open_ || ImGui::GetScrollMaxY() == 0) return;
  int& last = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("scrolled to"), -1);
  const float top = static_cast<float>(row) * row_height();
  const bool in_sight = top >= ImGui::GetScrollY() &&
                        top + 2 * row_height() <= ImGui::GetScrollY() + ImGui::GetWindowHeight();
  if (std::exchange(last, row) != row && !in_sight)
    ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
}

bool Table::select(const std::string& name, bool selected) const {
  ImGui::TableSetColumnIndex(0);
  const Vec place = ImGui::GetCursorPos();
  const bool chosen = ImGui::Selectable("##row", selected, ImGuiSelectableFlags_SpanAllColumns);
  ui_.mark(name);
  ImGui::SetCursorPos(place);
  return chosen;
}

void Table::cells(const std::vector<std::string>& texts) const {
  for (int index = 0; index < std::ssize(texts); ++index) {
    ImGui::TableSetColumnIndex(index);
    if (columns_[index].numeric) {
      figure(ui_, texts[index]);
    } else {
      ImGui::TextUnformatted(texts[index].c_str());
      ui_.said(texts[index]);
    }
  }
}

}  // namespace pathscope
