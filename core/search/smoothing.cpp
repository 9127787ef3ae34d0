#include "search/smoothing.hpp"

namespace pathscope {
namespace {

class Smoothing final : public Search {
 public:
  Smoothing(std::unique_ptr<Search> search, const Problem& problem)
      : Search(problem), search_(std::move(search)) {}

  void advance(std::uint64_t steps) override {
    if (!search_->done()) {
      const std::uint64_t before = outcome_.expanded;
      search_->advance(steps);
      outcome_ = search_->outcome();
      steps -= outcome_.expanded - before;
      if (outcome_.found() && outcome_.path.size() > 2) begin();
    }
    for (; steps > 0 && !done(); --steps) {
      step();
      report_.end_step();
    }
  }

 private:
  void begin() {
    outcome_.status = Status::Running;
    outcome_.unsmoothed = outcome_.path;
    outcome_.path.resize(1);
  }

  void step() override {
    const Path& points = outcome_.unsmoothed;
    const auto node = [&](Point point) { return graph_.node(cell_at(point)); };
    const NodeId anchor = node(outcome_.path.back());
    const bool clear = look(anchor, node(points[next_ + 1]));
    report_.note(
        {clear ? Kind::SightClear : Kind::SightBlocked, kForward, node(points[next_ + 1]), anchor});
    report_.note({clear ? Kind::Dropped : Kind::Kept, kForward, node(points[next_])});
    if (!clear) outcome_.path.push_back(points[next_]);
    if (++next_ + 1 < points.size()) return;
    outcome_.path.push_back(points.back());
    outcome_.path = turning_points(outcome_.path);
    outcome_.status = Status::Found;
  }

  std::unique_ptr<Search> search_;
  std::size_t next_ = 1;
};

}  // namespace

std::unique_ptr<Search> with_smoothing(std::unique_ptr<Search> search, const Problem& problem) {
  return std::make_unique<Smoothing>(std::move(search), problem);
}

const Pseudocode& smoothing_code() {
  using enum Kind;
  static const Pseudocode code = {
      {"anchor ← the path's first point"},
      {"for each inner point p:"},
      {"  does the anchor see the point after p?", {SightClear, SightBlocked}},
      {"  if so: drop p", {Dropped}},
      {"  otherwise: keep p; anchor ← p", {Kept}},
  };
  return code;
}

}  // namespace pathscope
