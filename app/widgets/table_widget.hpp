// A scrolling table in a small font. It begins in its constructor and ends in its destructor.
#pragma once

#include "widgets/widgets.hpp"

namespace pathscope {

struct Column {
  std::string name;
  float weight = 1;
  bool numeric = true;
  float least = 0;  // the width that it keeps on a narrow screen, at scale 1
};

class TableWidget {
 public:
  // A height of 0 takes what is left of the panel.
  TableWidget(const Ui& ui, const char* id, std::vector<Column> columns, float height = 0,
              bool sortable = false);
  TableWidget(const TableWidget&) = delete;
  ~TableWidget();

  // The column to sort by, counted from 1. Negative for descending order, and 0 for none.
  int sorting() const { return sorting_; }

  // Calls `row` only for the rows that are in sight.
  void rows(int count, const std::function<void(int)>& row) const;
  // Like rows(), but text may wrap, and every row is made. Use it for short tables.
  void wrapped_rows(int count, const std::function<void(int)>& row);
  void scroll_to_when_changed(int row) const;

  // Call these within a row. select() is optional and comes first: it adds a highlight across the
  // row, and returns true when the row is clicked.
  bool select(const std::string& name, bool selected) const;
  void cells(const std::vector<std::string>& texts) const;

 private:
  float padding() const;
  std::vector<float> share_out(float room) const;
  void make_room(int column, const std::string& words) const;
  void headings(bool sortable);
  bool choose_heading(int column) const;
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
