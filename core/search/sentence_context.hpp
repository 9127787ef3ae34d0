// The data that an algorithm can use to describe one of its events in a sentence.
#pragma once

#include <functional>
#include <string>

#include "base/scale.hpp"
#include "events/log.hpp"
#include "events/node_text.hpp"
#include "events/notes/note_window.hpp"

namespace pathscope {

struct SentenceContext {
  const Log& log;
  const OpenListInfo& open_list;
  const Ordering& ordering;
  int step;
  EventId id;         // the event's id or, for a note, that of the change before it
  bool line_by_line;  // the user steps by pseudocode line, not by whole steps
  // The sentence for another change of the log.
  std::function<std::string(EventId)> describe;
  std::span<const SubStep> sub_steps;  // this step so far; empty if notes are not recorded
  Scale scale = {};
  std::optional<Cell> goal = {};  // on a map

  std::string name(NodeId node) const { return log.positions().name(node); }
  std::string score(const Event& event) const { return score_text(open_list, ordering, event); }
  // The same node's change before this one.
  Event before() const { return log.event(log.record(id).previous()); }
};

// For the note that two searches have met at a node.
inline std::string join_sentence(const std::string& node, Cost cost) {
  return "Both searches know " + node + ". Joined there, the path costs " + cost_text(cost) + ".";
}

}  // namespace pathscope
