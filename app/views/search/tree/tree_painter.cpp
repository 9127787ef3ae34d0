#include "views/search/tree/tree_painter.hpp"

#include <set>

#include <fmt/format.h>

#include "draw/strokes.hpp"
#include "explain/narration.hpp"
#include "views/search/tree/tree_folding.hpp"

namespace pathscope {
namespace {

class TreePainter {
 public:
  TreePainter(const PaintContext& context, const Box& box, const SearchTree& tree,
              const Replay& replay, const TreeLook& look)
      : look_(look),
        context_(context),
        theme_(context.theme),
        box_(box),
        tree_(tree),
        replay_(replay),
        run_(replay.run()),
        now_(moment_of(replay)),
        range_(tree.range_at(now_)) {}

  std::vector<NodeSpot> paint(const Attention& attention) {
    if (range_.born == range_.first) return {};
    const int current = current_node();
    for (int node = current; node != SearchTree::kNone && way_.size() < 1000;
         node = tree_.nodes[node].parent)
      way_.insert(node);
    const FoldedTree folded = arrange(focus_for(attention, current));
    const float pitch =
        std::min(card_height() * 2.4F, (box_.size().y - card_height() - size_) /
                                           static_cast<float>(std::max(1, folded.rows - 1)));
    const float spread = std::min(1.4F, box_.size().x / folded.width);
    const auto card_of = [&](const FoldedTree::Item& item) {
      const Vec top(box_.middle().x + (item.x - folded.width / 2) * spread,
                    box_.min.y + size_ * 0.4F + pitch * static_cast<float>(item.row));
      const float half = (item.width - gap()) / 2;
      return Box{glm::round(top - Vec(half, 0)), glm::round(top + Vec(half, card_height()))};
    };
    for (const FoldedTree::Item& item : folded.items) {
      if (item.node < range_.born && item.parent != SearchTree::kNone)
        paint_branch(card_of(folded.items[item.parent]), card_of(item), item.node);
    }
    std::vector<NodeSpot> spots;
    for (const FoldedTree::Item& item : folded.items) {
      if (item.kind != FoldedTree::Item::Kind::Node) paint_fold(card_of(item), item);
      if (item.kind != FoldedTree::Item::Kind::Node || item.node >= range_.born) continue;
      spots.push_back({card_of(item), run_.log.positions().key(tree_.nodes[item.node].event.node)});
      if (attention.is_on(spots.back().key))
        context_.canvas.fill(card_of(item).grown(3 * context_.scale), theme_.accent, size_ * 0.45F);
      paint_card(card_of(item), item, item.node == current && !replay_.at_end());
    }
    return spots;
  }

 private:
  using Node = SearchTree::Node;

  float gap() const { return size_ * 0.45F; }
  float picture_side() const {
    return std::round(size_ * 0.95F) * static_cast<float>(look_.picture_side);
  }
  float card_height() const {
    return std::round((look_.picture_side > 0 ? picture_side() + size_ * 0.3F : size_) +
                      size_ * 1.3F);
  }
  Type name_type(Colour colour = {}) const { return {size_, colour, true}; }
  Type score_type(Colour colour = {}) const { return {size_, colour}; }

  // The node that was expanded last or, at the end, the goal.
  int current_node() const {
    const bool has_arrived =
        replay_.at_end() && run_.outcome.found() && !run_.outcome.nodes.empty();
    int best = range_.first;
    for (int index = range_.first; index < range_.born; ++index) {
      const Node& node = tree_.nodes[index];
      if (node.expanded <= now_ && node.order > tree_.nodes[best].order) best = index;
    }
    for (int index = range_.born - 1; has_arrived && index >= range_.first; --index) {
      const Node& node = tree_.nodes[index];
      if (node.event.node == run_.outcome.nodes.back() && node.status == Node::Status::Opened &&
          node.event.lane == kForward)
        return index;
    }
    return best;
  }

  int focus_for(const Attention& attention, int current) const {
    if (!attention.selected) return current;
    const auto is_there = run_.log.positions().test_for(*attention.selected);
    for (int index = range_.first; index < range_.born; ++index) {
      const Node& node = tree_.nodes[index];
      if (node.status == Node::Status::Opened && node.replaced > now_ && is_there(node.event.node))
        return index;
    }
    return current;
  }

  // A tree that fits whole at its end keeps its shape as it grows.
  FoldedTree arrange(int focus) {
    const auto room_at = [&](float size) {
      size_ = std::round(size * context_.scale);
      const int rows =
          static_cast<int>((box_.size().y - size_ * 0.1F) / (card_height() + size_ * 0.9F));
      TreeRoom room = {box_.size().x, std::max(3, rows), size_ * 3.4F,
                       [&](int node) { return width_of(tree_.nodes[node]); }};
      if (look_.sorts_siblings)
        room.state_of = [&](int node) {
          return run_.log.positions().state(tree_.nodes[node].event.node);
        };
      return room;
    };
    for (const float size : {17.0F, 15.0F, 14.0F, 13.0F, 12.0F, 11.0F}) {
      if (auto whole = whole_tree(tree_, range_.first, range_.end, room_at(size))) return *whole;
    }
    return fold_tree(tree_, range_.first, range_.born, focus, room_at(12));
  }

  std::string name_of(const Node& node) const {
    return look_.picture_side > 0 ? "" : shortened(run_.log.positions().name(node.event.node), 20);
  }

  std::string score_of(const Node& node) const {
    const OpenListInfo& list = run_.prepared->open_list();
    const Ordering& ordering = run_.ordering();
    const auto [g, h, key, equals] = shown_score(run_, node.event);
    if (ordering.has_f() && list.own_values == nullptr)
      return fmt::format("{}{}+{}{}", context_.layers.in_quiz ? "" : key + equals, g,
                         ordering.weight == 1 ? "" : fmt::format("{}×", ordering.weight), h);
    if (list.h_name != nullptr) return fmt::format("{} {}, {} {}", list.g_name, g, list.h_name, h);
    return fmt::format("{} {}", list.g_name, g);
  }

  float width_of(const Node& node) const {
    const float text = std::max(context_.canvas.text_width(name_of(node), name_type()),
                                context_.canvas.text_width(score_of(node), score_type()));
    return std::max(text, picture_side()) + size_ * 0.5F + gap();
  }

  bool is_dropped(const Node& node) const {
    return node.status != Node::Status::Opened || node.replaced <= now_;
  }

  void paint_branch(const Box& parent, const Box& child, int node) const {
    const std::array ends = {Vec(parent.middle().x, parent.max.y),
                             Vec(child.middle().x, child.min.y)};
    if (way_.contains(node)) {
      if (!replay_.at_end() || !run_.outcome.found())
        context_.legend.add(Swatch::Line, theme_.path, "Current path");
      return context_.canvas.polyline(ends, theme_.path, 3 * context_.scale);
    }
    context_.canvas.polyline(
        ends,
        faded(theme_.muted,
              node != SearchTree::kNone && !is_dropped(tree_.nodes[node]) ? 0.9 : 0.4),
        1.2F * context_.scale);
  }

  void paint_fold(const Box& card, const FoldedTree::Item& item) const {
    const bool is_levels = item.kind == FoldedTree::Item::Kind::Levels;
    const Vec at(card.middle().x, is_levels ? card.max.y : card.min.y);
    draw_tag(context_.canvas, at, {0.5F, is_levels ? 1 : 0},
             is_levels ? counted(item.hidden, "level") + " above" : "+" + with_commas(item.hidden),
             score_type(theme_.muted), theme_.control);
    if (!is_levels)
      context_.legend.add(Swatch::None, {}, "+n: folded nodes; click a node to unfold it");
  }

  Colour fill_of(const Node& node) const {
    if (is_dropped(node)) return theme_.ground;
    return node.expanded <= now_ ? theme_.closed[node.event.lane][0]
                                 : mix(theme_.ground, theme_.open, 0.7);
  }

  // At the top left: its place in the order of expansion, or why it has none.
  void paint_badge(const Box& card, const Node& node) const {
    if (node.expanded <= now_) {
      draw_tag(context_.canvas, card.min + Vec(size_ * 0.15F, 0), {0.8F, 0.68F},
               with_commas(node.order), {size_ * 0.85F, theme_.ground, true}, theme_.scan);
      context_.legend.add(Swatch::Square, theme_.scan, "Order of expansion");
    } else if (node.status == Node::Status::CutOff) {
      context_.canvas.ring(card.min, size_ * 0.26F, theme_.bad, 2 * context_.scale);
      context_.legend.add(Swatch::Ring, theme_.bad, "Cut off");
    } else if (is_dropped(node)) {
      draw_cross(context_.canvas, card.min, size_ * 0.26F, theme_.bad, 2 * context_.scale);
      context_.legend.add(Swatch::Cross, theme_.bad, "Pruned duplicate");
    }
  }

  void paint_card(const Box& card, const FoldedTree::Item& item, bool is_current) const {
    const Node& node = tree_.nodes[item.node];
    Canvas& canvas = context_.canvas;
    const Colour ink = is_dropped(node) ? theme_.muted : theme_.text;
    canvas.fill(card.grown((is_current ? 2.0F : 1.0F) * context_.scale),
                is_current         ? theme_.path
                : is_dropped(node) ? theme_.border
                                   : theme_.muted,
                size_ * 0.35F);
    canvas.fill(card, fill_of(node), size_ * 0.3F);
    if (!is_dropped(node) && (look_.picture_side > 0 || look_.is_all_there_is))
      context_.legend.add(Swatch::Square, fill_of(node), node.expanded <= now_ ? "Closed" : "Open");
    const Vec top(card.middle().x, card.min.y + size_ * 0.15F);
    if (look_.picture_side > 0) {
      const Vec corner = glm::round(top + Vec(-picture_side() / 2, size_ * 0.1F));
      look_.paint_picture(context_, run_.log.positions().name(node.event.node),
                          {corner, corner + picture_side()});
      if (is_dropped(node)) canvas.fill(card, faded(theme_.ground, 0.5));
    } else {
      draw_text(canvas, top, {0.5F, 0}, name_of(node), name_type(ink));
    }
    draw_text(canvas, {top.x, card.max.y - size_ * 0.12F}, {0.5F, 1}, score_of(node),
              score_type(ink));
    paint_badge(card, node);
    if (item.hidden > 0) paint_fold({{card.min.x, card.max.y - size_ * 0.1F}, card.max}, item);
  }

  const TreeLook& look_;
  const PaintContext& context_;
  const Theme& theme_;
  Box box_;
  const SearchTree& tree_;
  const Replay& replay_;
  const Run& run_;
  TreeMoment now_;
  SearchTree::Range range_;
  std::set<int> way_;  // to the current node
  float size_ = 0;     // of type
};

}  // namespace

std::vector<NodeSpot> paint_search_tree(const PaintContext& context, const Box& box,
                                        const SearchTree& tree, const Replay& replay,
                                        const TreeLook& look, const Attention& attention) {
  return TreePainter(context, box, tree, replay, look).paint(attention);
}

}  // namespace pathscope
