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
  const char* ending;       // of the name that is suggested for its file
  std::vector<Mode> views;  // those that it belongs to; none for all

  // Does the run, or throws InputError. What grows with the run is only made as it is written, for
  // which the progress must still be there.
  Contents (*make)(const ViewState&, Progress*);

  Takes takes = {};
  // Where it writes the map or the graph itself: what it keeps besides walls, edges and their
  // costs.
  Features keeps = feature::kAll;

  // What `make` gives, with a warning that names what is left out. Throws InputError for a world
  // that it does not take.
  Contents contents(const ViewState& view_state, Progress* progress) const;

  bool serves(Mode mode) const { return views.empty() || std::ranges::count(views, mode) > 0; }
};

std::span<const Export> exports();

// The rows that belong to one world.
std::vector<Export> map_exports();
std::vector<Export> graph_exports();
std::vector<Export> puzzle_exports();

}  // namespace pathscope
