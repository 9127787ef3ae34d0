#include "search/sampling/sampling_sentences.hpp"

#include "events/notes/sampling_notes.hpp"

namespace pathscope {
namespace {

std::string describe_note(const SentenceContext& context, const Event& event) {
  using namespace sampling;
  const std::string node = event.node == kNoNode ? "" : context.name(event.node);
  const std::string from = event.parent == kNoNode ? "" : context.name(event.parent);
  const std::string length = context.scale.measured(to_real(event.g));
  const std::string g = cost_text(event.g);
  const std::string against = cost_text(event.against);
  const EventKind kind = event.kind;
  if (kind == kSampled)
    return event.assumed ? "The sample is the goal itself." : fmt::format("Sample {}.", node);
  if (kind == kNoRoom) return "The agent would collide there, so it is dropped.";
  if (kind == kAimed)
    return event.assumed ? fmt::format("The goal is within a step of {}, so try that edge.", from)
                         : fmt::format("Head for the other tree's new node, {}.", node);
  if (kind == kNearest) return fmt::format("The nearest node is {}, {} away.", from, length);
  if (kind == kSteered)
    return event.assumed ? "That is within one step."
                         : fmt::format("A step of {} leads to {}.", length, node);
  if (kind == kClear) return fmt::format("The edge from {} is clear.", from);
  if (kind == kBlocked) return fmt::format("The edge from {} collides.", from);
  if (kind == kNear)
    return fmt::format("Within {} of it: {}.", length, counted(event.against, "node"));
  if (kind == kParentBlocked)
    return fmt::format("{} would give g = {}, but that edge collides.", from, g);
  if (kind == kParentChosen)
    return event.g == event.against
               ? fmt::format("No near node with a clear edge beats {}, so that is the parent.",
                             from)
               : fmt::format("{} is a better parent: it gives g = {} instead of {}.", from, g,
                             against);
  if (kind == kRewiringBlocked)
    return fmt::format("{} would go from g = {} to {}, but that edge collides.", node, against, g);
  if (kind == kLowered)
    return fmt::format("That lowers the g of {} as well.", counted(event.against, "descendant"));
  return fmt::format("The samples are used up. A search of the roadmap from the start reaches {}.",
                     counted(event.against, "node"));
}

// What a step changed. The log has this even for steps whose notes were not recorded.
std::vector<std::string> changes_of_step(const SentenceContext& context) {
  std::vector<std::string> sentences;
  int rewired = 0;
  for (EventId id = context.log.end_of(context.step - 1) + 1; id <= context.id; ++id) {
    const EventKind kind = context.log.event(id).kind;
    rewired += kind == EventKind::Improved;
    if (kind == EventKind::Started || kind == EventKind::Opened)
      sentences.push_back(context.describe(id));
  }
  if (rewired > 0)
    sentences.push_back(fmt::format("It rewires {}.", counted(rewired, "neighbour")));
  return sentences;
}

}  // namespace

std::string describe_sampling(const SentenceContext& context, const Event& event) {
  if (event.kind >= EventKind::FirstOwnNote) return describe_note(context, event);
  if (event.kind == EventKind::Found) return "It ends, with a path from the start to the goal.";
  if (event.kind == EventKind::Stopped) return "That is the limit, so it gives up.";
  const std::string node = context.name(event.node);
  if (event.kind == EventKind::Started)
    return fmt::format("Begin with the {} {}.",
                       context.log.end_of(0) > 1 && context.id == 2 ? "goal" : "start", node);
  if (event.kind == EventKind::Improved)
    return fmt::format("Rewire {}: through the new node its g falls from {} to {}.", node,
                       cost_text(context.before().g), cost_text(event.g));
  if (event.parent == kNoNode) return "Add it to the roadmap.";
  return fmt::format("Add {} with parent {}: g = {}.", node, context.name(event.parent),
                     cost_text(event.g));
}

std::string tell_sampling_step(const SentenceContext& context) {
  using namespace sampling;
  std::vector<std::string> sentences;
  std::array<int, 2> edges = {};  // of a roadmap: blocked and clear
  bool is_added = false;
  for (const auto& [event, applied] : context.sub_steps) {
    const EventKind kind = event.kind;
    is_added |= kind == EventKind::Opened;
    if (is_added && (kind == kClear || kind == kBlocked)) {
      ++edges[kind == kClear];
    } else if (kind == kBlocked) {
      sentences.emplace_back("That edge collides, so nothing is added.");
    } else if (kind == kSampled || kind == kNoRoom || kind == kAimed || kind == kNearest ||
               kind == kSearched) {
      sentences.push_back(describe_note(context, event));
    }
  }
  std::ranges::move(changes_of_step(context), std::back_inserter(sentences));
  if (edges[0] + edges[1] > 0)
    sentences.push_back(fmt::format("It tries {} to near nodes, and keeps {}.",
                                    counted(edges[0] + edges[1], "edge"), edges[1]));
  return sentences.empty() ? "No node is added." : join(sentences, " ");
}

}  // namespace pathscope
