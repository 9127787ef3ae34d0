#include "search/hierarchical/ch_sentences.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "partition/contraction/contractor.hpp"

namespace pathscope {
namespace {

constexpr const char* kPreparingSentence =
    "The graph is prepared once, for all queries. Its nodes are taken out one by one, and "
    "shortcuts keep the costs between the rest.";

// Up to three of the items, and then how many more there are.
std::string first_few(std::vector<std::string> items) {
  constexpr std::size_t kMost = 3;
  if (items.size() > kMost) {
    items[kMost - 1] = fmt::format("and {} more", with_commas(items.size() - kMost + 1));
    items.resize(kMost);
  }
  return join(items, "; ");
}

}  // namespace

void HierarchyNarrator::begin_preparing() const {
  // Every step needs a line, for stepping line by line.
  report_.note({.kind = ch_note::kPreparing});
  Annotations* annotations = report_.annotations();
  if (annotations == nullptr) return;
  annotations->begin_phase("preparing");
  annotations->say(ch_note::kPreparing, kPreparingSentence);
}

std::string HierarchyNarrator::shortcut_text(const Contraction::Way& way) const {
  return fmt::format("{} to {}, which costs {}", space_.name(way.from), space_.name(way.to),
                     cost_text(way.through));
}

void HierarchyNarrator::tell(const Contraction& contraction) const {
  const NodeId level = hierarchy_.level(contraction.node);
  report_.note({.kind = ch_note::kContracted, .node = contraction.node, .against = level});
  std::vector<std::string> added;
  Annotations* annotations = report_.annotations();
  for (const Contraction::Way& way : contraction.ways) {
    report_.note({way.needs_shortcut() ? ch_note::kShortcut : ch_note::kWitness, kForward, way.to,
                  way.from, way.through, 0, way.witness});
    if (annotations == nullptr || !way.needs_shortcut()) continue;
    added.push_back(shortcut_text(way));
    annotations->shortcuts.push_back(
        {annotations->step, way.from, way.to, way.through, !hierarchy_.is_symmetric()});
  }
  if (annotations == nullptr) return;
  annotations->contracted.push_back(contraction.node);
  const std::string effect =
      !added.empty() ? fmt::format("Add {} where no way round it is as cheap: {}.",
                                   added.size() == 1 ? "a shortcut" : "shortcuts", first_few(added))
      : contraction.neighbours.empty() ? "It has no neighbour left."
      : contraction.ways.empty()
          ? "No way between two other nodes leads through it, so it needs no shortcut."
          : "Each way through it has a way round it that costs no more, so it needs no shortcut.";
  annotations->say(
      added.empty() ? ch_note::kContracted : ch_note::kShortcut,
      fmt::format("Take out {}, as level {}. {}", space_.name(contraction.node), level, effect));
}

void HierarchyNarrator::begin_query() const {
  Annotations* annotations = report_.annotations();
  if (annotations == nullptr) return;
  annotations->begin_phase("climbing");
  if (hierarchy_.left_on_top() > 0)
    annotations->say(EventKind::Started, left_on_top_sentence(hierarchy_));
  if (annotations->step == 0) return;
  annotations->say(
      EventKind::Started,
      fmt::format("The hierarchy is ready, with {}. Open the start {} forward, and the goal {} "
                  "backward. Each search follows only edges to higher levels.",
                  counted(hierarchy_.shortcut_count(), "shortcut"), space_.name(space_.start()),
                  space_.name(space_.goal())));
}

void HierarchyNarrator::show_arc(NodeId from, const ContractedGraph::Arc& arc,
                                 Direction direction) const {
  Annotations* annotations = report_.annotations();
  if (annotations == nullptr || !arc.is_shortcut() || !annotations->contracted.empty()) return;
  NodeId to = lowest_ + arc.to;
  if (direction == Direction::Backward) std::swap(from, to);
  annotations->shortcuts.push_back(
      {annotations->step, from, to, arc.cost, !hierarchy_.is_symmetric()});
}

void HierarchyNarrator::tell_join(NodeId meeting, Cost cost) const {
  if (Annotations* annotations = report_.annotations())
    annotations->say(EventKind::Met, join_sentence(space_.name(meeting), cost));
}

void HierarchyNarrator::show_shortcut(NodeId from, NodeId to) const {
  const bool climbs = hierarchy_.level(from - lowest_) < hierarchy_.level(to - lowest_);
  const Direction direction = climbs ? Direction::Forward : Direction::Backward;
  if (!climbs) std::swap(from, to);
  show_arc(from, hierarchy_.arc_between(from - lowest_, to - lowest_, direction), direction);
}

void HierarchyNarrator::tell(std::span<const ContractedGraph::Stop> route, int round,
                             NodeId meeting) const {
  const EventKind kind = round == 0 ? ch_note::kJoined : ch_note::kUnpacked;
  report_.note({.kind = kind});
  Annotations* annotations = report_.annotations();
  if (annotations == nullptr) return;
  std::vector<ContractedGraph::Stop> shown;
  std::size_t shortcuts = 0;
  for (const ContractedGraph::Stop& stop : route) {
    if (stop.round <= round) shown.push_back(stop);
    shortcuts += static_cast<int>(stop.round == round + 1);
  }
  std::vector<NodeId> nodes;
  std::vector<std::string> splits;
  for (std::size_t index = 0; index < shown.size(); ++index) {
    nodes.push_back(shown[index].node);
    if (round == 0 || shown[index].round < round) continue;
    const auto [from, middle, to] =
        std::array{shown[index - 1].node, shown[index].node, shown[index + 1].node};
    splits.push_back(fmt::format("{} to {} goes by way of {}", space_.name(from), space_.name(to),
                                 space_.name(middle)));
    show_shortcut(from, middle);
    show_shortcut(middle, to);
  }
  annotations->routes.push_back({annotations->step, std::move(nodes)});
  if (round > 0)
    return annotations->say(
        kind, fmt::format("Unpack {}: {}.", counted(splits.size(), "shortcut"), first_few(splits)));
  annotations->begin_phase("unpacking");
  annotations->say(
      kind,
      fmt::format(
          "No open node can lead to a cheaper join than that at {}. The route through it has {}.",
          space_.name(meeting), shortcuts == 0 ? "no shortcut" : counted(shortcuts, "shortcut")));
}

std::string describe_ch(const SentenceContext& context, const Event& event) {
  const auto way = [&] {
    return fmt::format("{} to {} costs {} through {}", context.name(event.parent),
                       context.name(event.node), cost_text(event.g),
                       context.name(context.log.annotations.contracted.at(context.step - 1)));
  };
  if (event.kind == ch_note::kContracted)
    return fmt::format("Take out {}, as level {}.", context.name(event.node), event.against);
  if (event.kind == ch_note::kWitness)
    return fmt::format("{}, and {} by a way round it. So it needs no shortcut.", way(),
                       cost_text(event.against));
  if (event.kind == ch_note::kShortcut)
    return fmt::format("{}, and no way round it is as cheap. Add a shortcut of that cost.", way());
  if (event.kind == EventKind::Met) return join_sentence(context.name(event.node), event.g);
  if (event.kind == EventKind::Deferred)
    return fmt::format("Skip {}: with {} it cannot beat the best join, {}.",
                       context.name(event.node), context.score(event), cost_text(event.against));
  if (event.kind == EventKind::Exhausted)
    return "Neither search can climb any higher, and they have not met. So there is no path.";
  if (event.kind != EventKind::Found) return {};
  return context.goal ? "The moves from each of its points to the next give the path."
                      : "So this is the path, in the graph's own edges.";
}

}  // namespace pathscope
