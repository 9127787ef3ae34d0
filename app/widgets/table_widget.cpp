#include "widgets/table_widget.hpp"

#include <numeric>
#include <utility>

#include "base/text.hpp"

namespace pathscope {
namespace {

float row_height() {
  return ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().CellPadding.y;
}

}  // namespace

TableWidget::TableWidget(const Ui& ui, const char* id, std::vector<Column> columns, float height,
                         bool sortable)
    : ui_(ui), font_(ui, kSmallType), columns_(std::move(columns)) {
  ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, ui.padding(4, 2));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.padding(3, 2) * 2.0F);
  if (height == 0)
    height = std::max(ui.px(ui.for_fingers ? 170 : 90), ImGui::GetContentRegionAvail().y);
  needs_ = ImGui::GetStateStorage();
  for (const Column& column : columns_)
    need_ids_.push_back(ImGui::GetID((id + column.name).c_str()));
  const float room = room_across() - ImGui::GetStyle().ScrollbarSize;
  const std::vector<float> widths = share_out(room - padding());
  const float whole = std::accumulate(widths.begin(), widths.end(), padding());
  const bool overflows = whole > room + 1;
  open_ = ImGui::BeginTable(id, static_cast<int>(columns_.size()),
                            ImGuiTableFlags_ScrollY | ImGuiTableFlags_PadOuterX |
                                (overflows ? ImGuiTableFlags_ScrollX : 0),
                            {0, height}, overflows ? whole : 0);
  if (!open_) return;
  ImGui::TableSetupScrollFreeze(overflows ? 1 : 0, 1);
  for (std::size_t index = 0; index < columns_.size(); ++index)
    ImGui::TableSetupColumn(columns_[index].name.c_str(), ImGuiTableColumnFlags_WidthStretch,
                            widths[index]);
  headings(sortable);
}

float TableWidget::padding() const {
  return 2 * ImGui::GetStyle().CellPadding.x * static_cast<float>(columns_.size());
}

// Shares `room` by weight, but no column gets less than it needs. Beyond that, the table scrolls.
std::vector<float> TableWidget::share_out(float room) const {
  std::vector<float> needs(columns_.size());
  for (std::size_t index = 0; index < columns_.size(); ++index)
    needs[index] = std::max(
        ui_.target(std::max(columns_[index].least, columns_[index].numeric ? 16.0F : 60.0F)),
        needs_->GetFloat(need_ids_[index]) * ui_.scale + 1);
  std::vector<float> widths(columns_.size());
  const auto total_at = [&](float unit) {
    for (std::size_t index = 0; index < widths.size(); ++index)
      widths[index] = std::max(needs[index], unit * columns_[index].weight);
    return std::accumulate(widths.begin(), widths.end(), 0.0F);
  };
  float fits = 0;
  for (float too_wide = room; too_wide - fits > 0.001F;)
    (total_at((fits + too_wide) / 2) <= room ? fits : too_wide) = (fits + too_wide) / 2;
  total_at(fits);
  return widths;
}

// A column never narrows again, so that it stays still while a search plays.
void TableWidget::make_room(int column, const std::string& words) const {
  const float width = ImGui::CalcTextSize(words.c_str()).x;
  float& need = *needs_->GetFloatRef(need_ids_[column]);
  need = std::max(need, width / ui_.scale);
  if (width > room_across() + 1) ui_.said("cut off: " + words);
}

void TableWidget::headings(bool sortable) {
  ImGuiStorage& storage = *ImGui::GetStateStorage();
  sorting_ = storage.GetInt(ImGui::GetID("sorting"));
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  for (int number = 1; number <= std::ssize(columns_); ++number) {
    const std::string& name = columns_[number - 1].name;
    if (sortable && choose_heading(number - 1))
      storage.SetInt(ImGui::GetID("sorting"), sorting_ == number ? -number : number);
    ImGui::PushStyleColor(ImGuiCol_Text,
                          std::abs(sorting_) == number ? ui_.theme.accent : ui_.theme.muted);
    cell(number - 1, name + (sorting_ == number ? "↑" : sorting_ == -number ? "↓" : ""));
    ImGui::PopStyleColor();
  }
}

bool TableWidget::choose_heading(int column) const {
  const std::string& name = columns_[column].name;
  ImGui::TableSetColumnIndex(column);
  const Vec place = ImGui::GetCursorPos();
  const bool chosen = ImGui::Selectable(("##heading " + name).c_str());
  ui_.mark("heading " + name);
  tooltip(ui_, "Sort by " + name);
  ImGui::SetCursorPos(place);
  return chosen;
}

TableWidget::~TableWidget() {
  if (open_) ImGui::EndTable();
  ImGui::PopStyleVar(2);
}

void TableWidget::rows(int count, const std::function<void(int)>& row) const {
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

void TableWidget::wrapped_rows(int count, const std::function<void(int)>& row) {
  for (int index = 0; open_ && index < count; ++index) {
    ImGui::TableNextRow();
    ImGui::PushID(index);
    wraps_ = true;
    row(index);
    wraps_ = false;
    ImGui::PopID();
  }
}

void TableWidget::scroll_to_when_changed(int row) const {
  // A new table does not know its length yet, and cannot scroll.
  if (!open_ || ImGui::GetScrollMaxY() == 0) return;
  int& last = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("scrolled to"), -1);
  const float top = static_cast<float>(row) * row_height();
  const bool in_sight = top >= ImGui::GetScrollY() &&
                        top + 2 * row_height() <= ImGui::GetScrollY() + ImGui::GetWindowHeight();
  if (std::exchange(last, row) != row && !in_sight)
    ImGui::SetScrollY(top - ImGui::GetWindowHeight() / 2);
}

bool TableWidget::select(const std::string& name, bool selected) const {
  ImGui::TableSetColumnIndex(0);
  const Vec place = ImGui::GetCursorPos();
  const bool chosen = ImGui::Selectable("##row", selected, ImGuiSelectableFlags_SpanAllColumns);
  ui_.mark(name);
  ImGui::SetCursorPos(place);
  return chosen;
}

void TableWidget::cell(int column, const std::string& whole) const {
  constexpr int kLongestName = 32;
  ImGui::TableSetColumnIndex(column);
  const std::string words = wraps_ ? whole : shortened(whole, kLongestName);
  if (columns_[column].numeric || !wraps_) make_room(column, words);
  if (columns_[column].numeric) {
    figure(ui_, words);
  } else {
    ImGui::PushTextWrapPos(wraps_ ? 0 : -1);
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopTextWrapPos();
    ui_.said(words);
  }
}

void TableWidget::cells(const std::vector<std::string>& texts) const {
  for (int column = 0; column < std::ssize(texts); ++column) cell(column, texts[column]);
}

}  // namespace pathscope
