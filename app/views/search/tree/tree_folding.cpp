#include "views/search/tree/tree_folding.hpp"

#include <map>
#include <set>
#include <utility>

namespace pathscope {
namespace {

constexpr int kNoTreeNode = SearchTree::kNone;
constexpr std::size_t kMostTreeItems = 160;

class TreeFolder {
 public:
  TreeFolder(const SearchTree& tree, int first, int end, const TreeRoom& room)
      : tree_(tree), first_(first), room_(room), family_(end - first + 1) {
    for (int node = end - 1; node >= first; --node) {
      Family& parent = family(tree.nodes[node].parent);
      parent.descendants += family(node).descendants + 1;
      family(node).next_sibling = std::exchange(parent.first_child, node);
    }
  }

  void show(int node) { shown_[tree_.nodes[node].parent].insert(node); }

  // The levels above `top` are left out.
  void begin_at(int top, int levels) { std::tie(top_, levels_) = std::pair(top, levels); }

  // Shows those of its children that still fit: the ones that were opened, or else the others.
  void try_children(int parent, bool opened, std::vector<int>* added = nullptr) {
    constexpr int kMostTries = 400;
    for (int child = family(parent).first_child; child != kNoTreeNode && tries_ < kMostTries;
         child = family(child).next_sibling) {
      if ((tree_.nodes[child].status == SearchTree::Node::Status::Opened) != opened ||
          !shown_[parent].insert(child).second)
        continue;
      ++tries_;
      if (!fits(layout())) {
        shown_[parent].erase(child);
        return;
      }
      if (added != nullptr) added->push_back(child);
    }
  }

  bool fits(const FoldedTree& folded) const {
    return folded.width <= room_.width && folded.rows <= room_.rows &&
           folded.items.size() <= kMostTreeItems;
  }

  FoldedTree layout() {
    FoldedTree folded;
    Outline outline;
    if (top_ == kNoTreeNode) {
      outline = place_children(folded, kNoTreeNode, kNoTreeNode, 0);
    } else {
      folded.items.push_back(
          {.kind = FoldedTree::Item::Kind::Levels, .hidden = levels_, .width = room_.fold_width});
      outline = place(folded, top_, 0, 1);
      outline.insert(outline.begin(), {-room_.fold_width / 2, room_.fold_width / 2});
    }
    float left = 0;
    for (const auto& [low, high] : outline) left = std::min(left, low);
    for (const auto& [low, high] : outline) folded.width = std::max(folded.width, high - left);
    for (FoldedTree::Item& item : folded.items)
      item.x += item.parent == kNoTreeNode ? -left : folded.items[item.parent].x;
    folded.rows = static_cast<int>(outline.size());
    return folded;
  }

 private:
  struct Family {
    int first_child = kNoTreeNode;
    int next_sibling = kNoTreeNode;
    int descendants = 0;
  };
  // For each level of a subtree, its left and right end as seen from its root.
  using Outline = std::vector<std::pair<float, float>>;

  Family& family(int node) { return family_[node == kNoTreeNode ? 0 : node - first_ + 1]; }

  Outline place(FoldedTree& folded, int node, int parent, int row) {
    const auto [known, is_new] = widths_.try_emplace(node);
    if (is_new) known->second = room_.width_of(node);
    const float width = known->second;
    const auto item = static_cast<int>(folded.items.size());
    folded.items.push_back({.node = node,
                            .parent = parent,
                            .hidden = shown_[node].empty() ? family(node).descendants : 0,
                            .row = row,
                            .width = width});
    Outline outline = place_children(folded, node, item, row + 1);
    outline.insert(outline.begin(), {-width / 2, width / 2});
    return outline;
  }

  // Each subtree goes as near to those before it as their outlines allow, after Reingold and
  // Tilford.
  Outline place_children(FoldedTree& folded, int node, int item, int row) {
    Outline all;
    std::vector<std::size_t> children;
    const auto append = [&](std::size_t child, const Outline& own) {
      float x = 0;
      for (std::size_t level = 0; level < std::min(all.size(), own.size()); ++level)
        x = std::max(x, all[level].second - own[level].first);
      for (std::size_t level = 0; level < own.size(); ++level) {
        if (level == all.size()) all.emplace_back(x + own[level].first, 0);
        all[level].second = x + own[level].second;
      }
      folded.items[child].x = x;
      children.push_back(child);
    };
    int hidden = family(node).descendants;
    std::vector<int> siblings(shown_[node].begin(), shown_[node].end());
    if (room_.state_of)
      std::ranges::stable_sort(siblings, {}, [&](int child) { return room_.state_of(child); });
    for (const int child : siblings) {
      const std::size_t index = folded.items.size();
      append(index, place(folded, child, item, row));
      hidden -= family(child).descendants + 1;
    }
    if (children.empty()) return all;
    if (hidden > 0) {
      folded.items.push_back({.kind = FoldedTree::Item::Kind::Siblings,
                              .parent = item,
                              .hidden = hidden,
                              .row = row,
                              .width = room_.fold_width});
      append(folded.items.size() - 1, {{-room_.fold_width / 2, room_.fold_width / 2}});
    }
    const float middle = folded.items[children.back()].x / 2;
    for (const std::size_t child : children) folded.items[child].x -= middle;
    for (auto& [low, high] : all) std::tie(low, high) = std::pair(low - middle, high - middle);
    return all;
  }

  const SearchTree& tree_;
  int first_;
  const TreeRoom& room_;
  std::vector<Family> family_;          // first the roots' family, and then each node's
  std::map<int, std::set<int>> shown_;  // by parent
  std::map<int, float> widths_;
  int top_ = kNoTreeNode;
  int levels_ = 0;
  int tries_ = 0;
};

}  // namespace

std::optional<FoldedTree> whole_tree(const SearchTree& tree, int first, int end,
                                     const TreeRoom& room) {
  if (end - first > static_cast<int>(kMostTreeItems)) return std::nullopt;
  TreeFolder folder(tree, first, end, room);
  for (int node = first; node < end; ++node) folder.show(node);
  FoldedTree folded = folder.layout();
  return folder.fits(folded) ? std::optional(std::move(folded)) : std::nullopt;
}

FoldedTree fold_tree(const SearchTree& tree, int first, int end, int focus, const TreeRoom& room) {
  TreeFolder folder(tree, first, end, room);
  std::vector<int> way;  // from the focus up
  for (int node = focus; node != kNoTreeNode; node = tree.nodes[node].parent) way.push_back(node);
  const bool has_children = std::any_of(tree.nodes.begin() + focus, tree.nodes.begin() + end,
                                        [&](const auto& node) { return node.parent == focus; });
  if (const int rows = std::max(2, room.rows - has_children); std::ssize(way) > rows) {
    folder.begin_at(way[rows - 2], static_cast<int>(way.size()) - rows + 1);
    way.resize(rows - 1);
  }
  for (const int node : way) folder.show(node);
  if (tree.nodes[way.back()].parent == kNoTreeNode) way.push_back(kNoTreeNode);
  std::vector<int> others;
  for (const int node : way) {
    folder.try_children(node, true, &others);
    if (node == focus) folder.try_children(node, false);
  }
  for (std::size_t next = 0; next < others.size(); ++next)
    folder.try_children(others[next], true, &others);
  way.insert(way.end(), others.begin(), others.end());
  for (const int node : way) folder.try_children(node, false);
  return folder.layout();
}

}  // namespace pathscope
