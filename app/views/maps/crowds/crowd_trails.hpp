// Where a crowd's agents were in the last two seconds. Copies share their samples, so that every
// keyframe can hold one, and a frame has the same trails however it is reached.
#pragma once

#include "views/maps/crowds/crowd_painter.hpp"

namespace pathscope {

class CrowdTrails {
 public:
  // Call it for every frame, in order.
  void record(const CrowdState& state);

  // Each trail ends at its agent's place in `state`, which must be the last state recorded.
  Trails paths(const CrowdState& state) const;

  // The bytes of the samples that are not shared with a copy made `frames` frames earlier.
  std::size_t bytes_added_in(int frames) const;

 private:
  struct Place {
    int id;
    glm::vec2 at;
  };

  std::vector<std::shared_ptr<const std::vector<Place>>> samples_;  // the oldest first
};

}  // namespace pathscope
