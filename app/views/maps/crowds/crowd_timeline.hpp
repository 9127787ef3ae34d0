// A crowd's run, which can be rewound: keyframes, and the inputs that are needed to step on from
// them.
#pragma once

#include <map>

#include "base/memory/memory_limits.hpp"
#include "views/maps/crowds/crowd_stepper.hpp"
#include "views/maps/crowds/crowd_trails.hpp"

namespace pathscope {

class CrowdTimeline {
 public:
  CrowdTimeline(std::shared_ptr<const CrowdWorld> world, CrowdState first,
                std::size_t budget = kHistoryBudget);

  const CrowdWorld& world() const { return *now_.world; }
  const CrowdState& state() const { return now_.state; }
  std::optional<Point> lead() const;
  Trails trails() const { return now_.trails.paths(now_.state); }

  // The last frame: where the run has ended, or else where its time is up.
  int last_frame() const;

  // The latest frame that has been simulated.
  int furthest_frame() const { return furthest_; }
  // Whether the scene alone reproduces this run: the user has not led or changed the crowd.
  bool follows_from_scene() const {
    return leads_.empty() && keys_.begin()->second.world == keys_.rbegin()->second.world;
  }

  // The frame from which the latest settings hold: 0 unless they were changed on the way.
  int latest_change() const { return latest_change_; }
  bool has_ended() const { return end_ == state().frame; }
  // How many agents had left through an exit, after each second so far.
  const std::vector<float>& out_by_second() const { return out_; }

  // Uses `world` from the present frame on. Earlier frames stay, and later ones are forgotten.
  void change_world(std::shared_ptr<const CrowdWorld> world);

  // Rewinds or simulates to `frame`, but stops early after Executor::patience() seconds. A `lead`
  // replaces the recorded one in the frames that are simulated.
  void go_to(int frame, CrowdStepper& stepper, std::optional<Point> lead = {});

 private:
  struct Key {
    std::shared_ptr<const CrowdWorld> world;
    CrowdState state;
    bool changes_world = false;
    CrowdTrails trails = {};
  };

  void take(CrowdStepper::Stepped stepped);
  void keep_key();
  void forget_future();

  Key now_;
  std::map<int, Key> keys_;
  std::map<int, Point> leads_;
  std::vector<float> out_ = {0};
  std::optional<int> end_;
  int latest_change_ = 0;
  int furthest_ = 0;
  int spacing_ = 8;
  std::size_t budget_;
};

}  // namespace pathscope
