// A scrolling table in small type, for the rest of the scope. Only the rows in sight are made.
#pragma once

#include "widgets/widgets.hpp"

namespace pathscope {

struct Column {
  std::string name;
  float weight = 1;
  bool numeric = true;
};

class TableWidget {
 public:
  // A height of 0 takes what is left of the panel.
  TableWidget(const Ui& ui, const char* id, std::vector<Column> columns, float height = 0,
              bool sortable = false);
  TableWidget(const TableWidget&) = delete;
  ~TableWidget();

  // The column whose heading was clicked, from 1; negative for falling order, and 0 for none.
  int sorting() const { return sorting_; }

  void rows(int count, const std::function<void(int)>& row) const;
  // For a few rows, whose text may take several lines.
  void wrapped_rows(int count, const std::function<void(int)>& row);
  void scroll_to_when_changed(int row) const;

  // Within a row: first, if wanted, a highlight that spans it and can be clicked; then its cells.
  bool select(const std::string& name, bool selected) const;
  void cells(const std::vector<std::string>& texts) const;

 private:
  float padding() const;
  std::vector<float> share_out(float room) const;
  void make_room(int column, const std::string& words) const;
  void headings(bool sortable);
  void cell(int column, const std::string& words) const;

  const Ui& ui_;
  WithFont font_;
  std::vector<Column> columns_;
  ImGuiStorage* needs_;  // the widest number so far in each column, from frame to frame
  std::vector<ImGuiID> need_ids_;
  bool open_;
  bool wraps_ = false;
  int sorting_ = 0;
};

}  // namespace pathscope
