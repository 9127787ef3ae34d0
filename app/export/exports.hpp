// The table of what can be exported besides figures. The menu and the command line both read it.
#pragma once

#include <span>

#include "base/progress.hpp"
#include "io/contents.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

struct Export {
  const char* id;
  const char* label;
  const char* summary;
  const char* ending;       // appended to the suggested file name
  std::vector<Mode> views;  // the views that offer it; empty means all

  // Runs the scene, or throws InputError. Long output is made only while the Contents is written,
  // so the Progress must outlive the Contents.
  Contents (*make)(const ViewState&, Progress*);

  Takes takes = {};
  // For an export of the map or graph itself: the features kept besides walls, edges and costs.
  Features keeps = feature::kAll;

  // Calls `make`, and adds a warning that names the features that the file leaves out. Throws
  // InputError if `takes` refuses the scene's world.
  Contents contents(const ViewState& view_state, Progress* progress) const;

  bool serves(Mode mode) const { return views.empty() || contains(views, mode); }
};

std::span<const Export> exports();

// The rows of exports() that belong to one kind of world.
std::vector<Export> map_exports();
std::vector<Export> graph_exports();
std::vector<Export> puzzle_exports();

}  // namespace pathscope
