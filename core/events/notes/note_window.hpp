// All events, notes included, of some consecutive steps. There are several times more notes than
// changes, so notes are not logged: the search is run again for the steps on screen.
#pragma once

#include <span>
#include <vector>

#include "events/node_index.hpp"
#include "events/observer.hpp"

namespace pathscope {

struct SubStep {
  Event event;
  EventId applied;  // how many of the log's changes have happened, this event included
};

class NoteWindow final : public Observer {
 public:
  explicit NoteWindow(int first_step = 0) : first_step_(first_step) { want_notes(first_step == 0); }

  void change(const Event& event) override;
  void change_in_bulk(const Event& /*event*/) override { ++applied_; }
  void note(const Event& event) override;
  void end_step() override;

  bool covers(int step) const { return step >= first_step_ && step < next_step_; }
  std::size_t size() const { return sub_steps_.size(); }

  // Empty for a step that is not covered.
  std::span<const SubStep> sub_steps(int step) const;

 private:
  int first_step_;
  int next_step_ = 0;
  EventId applied_ = 0;
  std::vector<SubStep> sub_steps_;
  std::vector<std::size_t> step_starts_ = {0};
};

}  // namespace pathscope
