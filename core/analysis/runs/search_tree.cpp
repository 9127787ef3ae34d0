#include "analysis/runs/search_tree.hpp"

#include <unordered_map>

namespace pathscope {
namespace {

class TreeGrower final : public Observer {
 public:
  using NodeStatus = SearchTree::Node::Status;

  explicit TreeGrower(SearchTree& tree) : tree_(tree) { want_notes(true); }

  void change(const Event& event) override {
    change_in_bulk(event);
    ++now_.line;
  }

  void change_in_bulk(const Event& event) override {
    if (event.kind == EventKind::Retired) return;
    if (event.kind == EventKind::Started && event.lane == kForward && expansions_ > 0)
      begin_round();
    event.kind == EventKind::Expanded ? expand(event) : open(event);
  }

  void note(const Event& event) override {
    using enum EventKind;
    if (event.kind == Considered) offered_ = event;
    if (event.kind == Deferred && event.parent != kNoNode) add(event, NodeStatus::CutOff);
    if (event.kind == NoCheaper || event.kind == KeptClosed || event.kind == AlreadySeen ||
        event.kind == IsClosed)
      prune(event);
    ++now_.line;
  }

  void end_step() override { now_ = {now_.step + 1, 0}; }

 private:
  SearchTree::Node* latest(Lane lane, NodeId node) {
    const auto found = latest_[lane].find(node);
    return found == latest_[lane].end() ? nullptr : &tree_.nodes[found->second];
  }

  void begin_round() {
    tree_.rounds.push_back(static_cast<int>(tree_.nodes.size()));
    latest_ = {};
    expansions_ = 0;
  }

  void add(const Event& event, NodeStatus status) {
    const SearchTree::Node* parent = latest(event.lane, event.parent);
    const int index =
        parent == nullptr ? SearchTree::kNone : static_cast<int>(parent - tree_.nodes.data());
    if (status == NodeStatus::Opened)
      latest_[event.lane][event.node] = static_cast<int>(tree_.nodes.size());
    tree_.nodes.push_back({event, index, status, 0, now_});
  }

  void open(const Event& event) {
    SearchTree::Node* before = latest(event.lane, event.node);
    if (before != nullptr && before->order == 0) before->replaced = now_;
    add(event, NodeStatus::Opened);
  }

  void expand(const Event& event) {
    // The node may have got another parent without being opened again.
    const SearchTree::Node* known = latest(event.lane, event.node);
    if (known == nullptr || known->order > 0 || known->event.parent != event.parent) open(event);
    SearchTree::Node& node = *latest(event.lane, event.node);
    node.order = ++expansions_;
    node.expanded = now_;
  }

  void prune(Event event) {
    const bool lacks_g = event.kind == EventKind::AlreadySeen || event.kind == EventKind::IsClosed;
    if (lacks_g && offered_.node == event.node && offered_.parent == event.parent)
      event.g = offered_.g;
    if (const SearchTree::Node* kept = latest(event.lane, event.node)) event.h = kept->event.h;
    add(event, NodeStatus::Pruned);
  }

  SearchTree& tree_;
  std::array<std::unordered_map<NodeId, int>, kLanes> latest_;
  TreeMoment now_ = {0, 0};
  int expansions_ = 0;
  Event offered_ = {.node = kNoNode};
};

}  // namespace

TreeMoment moment_of(const Replay& replay) {
  if (!replay.is_mid_step()) return {replay.step()};
  return {replay.step(), static_cast<int>(replay.sub_steps().size()) - 1};
}

SearchTree::Range SearchTree::range_at(TreeMoment moment) const {
  const auto born =
      static_cast<int>(std::ranges::upper_bound(nodes, moment, {}, &Node::born) - nodes.begin());
  const auto next = std::lower_bound(rounds.begin() + 1, rounds.end(), born);
  return {next[-1], born, next == rounds.end() ? static_cast<int>(nodes.size()) : *next};
}

SearchTree grow_search_tree(const Run& run, Progress* progress) {
  SearchTree tree = {.nodes = {}, .rounds = {0}};
  TreeGrower grower(tree);
  const auto session = run.prepared->begin({.observer = &grower});
  for (; !session->done() && tree.nodes.size() < SearchTree::kMostNodes &&
         tree.last_step < run.log.last_step();
       ++tree.last_step) {
    if (tree.last_step % 1024 == 0)
      report(progress, static_cast<double>(tree.nodes.size()) / SearchTree::kMostNodes);
    session->step(1);
  }
  return tree;
}

}  // namespace pathscope
