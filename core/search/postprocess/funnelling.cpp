#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "geometry/funnel.hpp"
#include "search/postprocess/path_post_process.hpp"
#include "search/postprocess/straightening.hpp"

namespace pathscope {
namespace {

class Funnelling final : public PathPostProcess {
 public:
  using PathPostProcess::PathPostProcess;

 private:
  bool begin() override {
    if (!outcome_.corridor.empty())
      funnel_.emplace(centre(query_.start), centre(query_.goal), outcome_.corridor);
    return funnel_.has_value();
  }

  void step() override {
    const bool cornered = funnel_->step();
    const EventKind kind = cornered ? EventKind::Kept : EventKind::Narrowed;
    report_.note({.kind = EventKind::Narrowed});
    if (Annotations* annotations = report_.annotations()) {
      for (const auto& [one, other] : std::exchange(outcome_.corridor, {}))
        annotations->mark(Annotations::Mark::Kind::Portal, {one, other});
      if (cornered || funnel_->done())
        annotations->mark(Annotations::Mark::Kind::Planned,
                          funnel_->done() ? Path() : funnel_->path());
      annotations->mark(Annotations::Mark::Kind::Funnel,
                        funnel_->done() ? Path() : funnel_->sides());
      annotations->say(
          kind,
          funnel_->done() ? fmt::format("The goal is within the funnel. Pulled tight, the path is "
                                        "{:.2f} long and not {:.2f}.",
                                        path_length(funnel_->path()), path_length(outcome_.path))
          : cornered
              ? fmt::format(
                    "The funnel's sides cross, so the path bends at {}, which becomes the apex.",
                    to_text(funnel_->path().back()))
              : "The next portal narrows the funnel on each side where it can.");
    }
    if (!funnel_->done()) return;
    outcome_.path = funnel_->path();
    outcome_.corridor.clear();
    outcome_.status = Status::Found;
  }

  std::optional<Funnel> funnel_;
};

}  // namespace

std::unique_ptr<Search> with_funnel(std::unique_ptr<Search> search, const Problem& problem) {
  return std::make_unique<Funnelling>(std::move(search), problem);
}

const Pseudocode& funnel_code() {
  static const Pseudocode code = {
      {"apex ← the start"},
      {"for each portal of the corridor:"},
      {"  move each side inward to its end", {EventKind::Narrowed}},
      {"  if the sides cross: apex ← the corner", {EventKind::Kept}},
  };
  return code;
}

}  // namespace pathscope
