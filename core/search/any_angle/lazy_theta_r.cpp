// Lazy Theta*-R: a node whose parent had to be repaired goes back in the open list with its new f.
#include "search/any_angle/any_angle.hpp"
#include "search/each_algorithm.hpp"
#include "search/sentence_context.hpp"

namespace pathscope {
namespace {

class LazyThetaR : public AnyAngle {
 public:
  explicit LazyThetaR(const Problem& problem) : AnyAngle(problem) {
    frontier_.allow_rising_keys(graph_.node_count());
  }

 private:
  [[gnu::flatten]] NodeId take() final {
    for (;;) {
      const NodeId node = frontier_.take_best();
      if (verify(node)) return node;
      frontier_.put_back(node);
    }
  }

  [[gnu::flatten]] void expand(NodeId node) final {
    siblings_gain_nothing() ? relax_all_assuming(node) : relax_each_assuming(node);
  }
};

std::string with_nodes_put_back(const SentenceContext& context, const std::string& usual) {
  const EventId first = context.log.end_of(context.step - 1) + 1;
  EventId expansion = first;
  while (!context.log.record(expansion).is_expansion()) ++expansion;
  if (expansion == first) return usual;
  return fmt::format("{} Before that, {} went back in the list.", usual,
                     counted(expansion - first, "repaired node"));
}

}  // namespace

AlgorithmInfo lazy_theta_r_info() {
  using enum EventKind;
  return like_theta({.id = "lazy-theta-r",
                     .label = "Lazy Theta*-R",
                     .summary = "Like Lazy Theta*, but a repaired node goes back in the open list.",
                     .family = Family::AnyAngle,
                     .start = make_search<InOneLoop<LazyThetaR>>,
                     .describe = describe_new_parent,
                     .describe_step = with_nodes_put_back,
                     .pseudocode = {
                         {"open the start, with g = 0", {Started}},
                         {"while open is not empty:"},
                         {"  take n, of lowest f; check its parent", {SightClear, SightBlocked}},
                         {"  if wrong: repair n, put it back, repeat", {Repaired}},
                         {"  close n", {Expanded}},
                         {"  if n is the goal: return its path", {NotGoal, Found}},
                         {"  for each neighbour m not closed:", {Considered, IsClosed}},
                         {"    if no cheaper from parent(n): skip m", {NoCheaper}},
                         {"    open m, assuming parent(n) sees it", {Opened, Improved}},
                         {"return no path", {Exhausted}},
                     }});
}

}  // namespace pathscope
