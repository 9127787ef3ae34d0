#include "views/maps/fleets/constraint_tree_painter.hpp"

#include <map>
#include <set>

#include "base/text.hpp"

namespace pathscope {
namespace {

// At scale 1.
constexpr float kConstraintColumn = 54;
constexpr float kConstraintRow = 54;

// Which nodes are drawn, each with its column and its row.
class ConstraintTreeLayout {
 public:
  // It takes the nodes that are made by `step`, within `room` columns and rows.
  ConstraintTreeLayout(const std::vector<ConstraintNode>& tree, int step, int focus, Cell room)
      : tree_(tree), step_(step), top_(focus) {
    const int above = std::min(room.y - (children_of(focus).empty() ? 1 : 2), room.x - 2);
    for (int climbed = 0; climbed < above && top_ > 0; ++climbed) unfold(top_ = tree[top_].parent);
    std::vector<int> level = {top_};
    if (room.y > 1) unfold(focus);
    for (int row = 0; row + 1 < room.y && !level.empty(); ++row) {
      std::vector<int> next;
      for (const int node : level) {
        if (leaves_ < room.x || children_of(node).size() < 2) unfold(node);
        if (unfolded_.contains(node))
          std::ranges::copy(children_of(node), std::back_inserter(next));
      }
      level = std::move(next);
    }
    place(top_, 0);
  }

  std::map<int, Vec> places;
  Cell size;

  int top() const { return top_; }
  bool is_folded(int node) const { return !unfolded_.contains(node) && !children_of(node).empty(); }

 private:
  std::vector<int> children_of(int node) const {
    std::vector<int> children;
    for (const int child : tree_[node].children) {
      if (child >= 0 && tree_[child].made_at <= step_) children.push_back(child);
    }
    return children;
  }

  void unfold(int node) {
    leaves_ += unfolded_.insert(node).second && children_of(node).size() == 2;
  }

  float place(int node, int row) {
    const std::vector<int> children =
        unfolded_.contains(node) ? children_of(node) : std::vector<int>();
    float column = children.empty() ? static_cast<float>(size.x++) : 0;
    for (const int child : children)
      column += place(child, row + 1) / static_cast<float>(children.size());
    size.y = std::max(size.y, row + 1);
    places[node] = {column, row};
    return column;
  }

  const std::vector<ConstraintNode>& tree_;
  int step_;
  int top_;
  int leaves_ = 1;
  std::set<int> unfolded_;
};

void paint_constraint_edge(const PaintContext& context, const FleetRun& run,
                           const ConstraintNode& node, Vec from, Vec to, Vec room) {
  const Constraint& constraint = node.constraint;
  const Colour colour = Theme::series(constraint.agent);
  node.is_bypass ? draw_dashes(context.canvas, std::array{from, to}, colour, 1.5F * context.scale,
                               Box{to, to}.grown(1e4F))
                 : draw_line(context.canvas, from, to, colour, 1.5F * context.scale);
  const Type type = {12 * context.scale, rgb(0xffffff), true};
  const Cell cell = run.floor->cell(constraint.place);
  const std::string who =
      fmt::format("{} {}", node.is_bypass ? "bypass" : "not", constraint.agent + 1);
  const std::string where = fmt::format("{}({},{}) t={}", constraint.from == kNoPlace ? "" : "→",
                                        cell.x, cell.y, constraint.time);
  Vec foot = to - Vec(0, 2 * context.scale);
  if (!node.is_bypass && room.y >= 76 * context.scale &&
      context.canvas.text_width(where, type) + 10 * context.scale < room.x) {
    draw_tag(context.canvas, foot, {0.5F, 1}, where, type, colour);
    foot.y -= 15 * context.scale;
  }
  draw_tag(context.canvas, foot, {0.5F, 1}, who, type, colour);
}

void paint_constraint_node(const PaintContext& context, const FleetRun& run, int index, int step,
                           const Box& box) {
  const Theme& theme = context.theme;
  const ConstraintNode& node = run.log.tree[index];
  const bool is_dead = index > 0 && run.log.searches[node.search].route.empty();
  const bool is_taken = node.taken_at <= step;
  const auto [colour, label] = is_dead         ? std::pair{theme.control, "Node without a path"}
                               : !is_taken     ? std::pair{theme.open, "Open node"}
                               : node.conflict ? std::pair{theme.closed[0][1], "Taken node"}
                                               : std::pair{theme.closed[1][1], "The plan"};
  context.canvas.fill(box, colour, 5 * context.scale);
  context.legend.add(Swatch::Square, colour, label);
  const std::string number = fmt::format("#{}", index + 1);
  const std::string cost = is_dead ? "none" : std::to_string(node.cost);
  const float width = box.size().x - 4 * context.scale;
  draw_text(context.canvas, {box.middle().x, box.min.y + context.scale}, {0.5F, 0}, number,
            fitted_type(context.canvas, number, context.type(12), width));
  draw_text(context.canvas, {box.middle().x, box.max.y}, {0.5F, 1}, cost,
            fitted_type(context.canvas, cost, context.type(17, true), width));
}

// A small tree has its final layout from the beginning, so that it grows without moving.
ConstraintTreeLayout steady_layout(const std::vector<ConstraintNode>& tree, int step, int focus,
                                   Cell room) {
  ConstraintTreeLayout whole(tree, ConstraintNode::kNever, 0, room);
  return whole.places.size() == tree.size() ? whole : ConstraintTreeLayout(tree, step, focus, room);
}

}  // namespace

std::vector<TreeSpot> paint_constraint_tree(const PaintContext& context, const Box& whole,
                                            const FleetRun* run, int step,
                                            std::optional<int> focus) {
  const float scale = context.scale;
  context.canvas.fill(whole.grown(-2 * scale), context.theme.panel, 6 * scale);
  Box box = whole.grown(-8 * scale);
  const std::vector<ConstraintNode> none;
  const std::vector<ConstraintNode>& tree = run != nullptr ? run->log.tree : none;
  const auto made =
      std::ranges::upper_bound(tree, step, {}, &ConstraintNode::made_at) - tree.begin();
  const bool has_more = run != nullptr && run->log.is_cut_short && step > run->log.steps;
  const std::string count =
      fmt::format("{}{}", has_more ? "The first " : "", counted(made, "node"));
  const std::string title = box.size().x > 340 * scale
                                ? "Tree of constraints. " + count + ", each with its sum of costs"
                                : count;
  context.canvas.text(
      box.cut_top(20 * scale).min, title,
      fitted_type(context.canvas, title, {14 * scale, context.theme.muted}, box.size().x));
  const Vec cells = box.size() / (Vec(kConstraintColumn, kConstraintRow) * scale) + Vec(0, 0.3F);
  if (made == 0 || cells.x < 2 || cells.y < 1) return {};

  const ConstraintTreeLayout layout = steady_layout(
      tree, step, focus.value_or(0), {static_cast<int>(cells.x), static_cast<int>(cells.y)});
  const Vec half = Vec(23, 16) * scale;
  const Vec pitch = glm::min(Vec(box.size().x, box.size().y - 2 * half.y - 14 * scale) /
                                 Vec(layout.size.x, std::max(1, layout.size.y - 1)),
                             Vec(170, 96) * scale);
  const auto middle_of = [&](int node) {
    const Vec place = layout.places.at(node) - Vec(static_cast<float>(layout.size.x - 1) / 2, 0);
    return glm::round(Vec(box.middle().x, box.min.y + half.y + 4 * scale) + place * pitch);
  };
  std::vector<TreeSpot> spots;
  for (const auto& [node, place] : layout.places) {
    if (node >= made) continue;
    const Vec middle = middle_of(node);
    spots.push_back({{middle - half, middle + half}, node});
    if (node != layout.top())
      paint_constraint_edge(context, *run, tree[node],
                            middle_of(tree[node].parent) + Vec(0, half.y), middle - Vec(0, half.y),
                            pitch);
  }
  for (const auto& [spot, node] : spots) {
    if (node == focus) context.canvas.fill(spot.grown(2.5F * scale), context.theme.text, 7 * scale);
    paint_constraint_node(context, *run, node, step, spot);
    // Dots stand for the nodes that there is no room for.
    for (int dot = -1; dot <= 1; ++dot) {
      const float x = spot.middle().x + 6 * scale * static_cast<float>(dot);
      if (layout.is_folded(node))
        context.canvas.disc({x, spot.max.y + 7 * scale}, 1.6F * scale, context.theme.muted);
      if (node == layout.top() && node > 0)
        context.canvas.disc({x - 2 * half.x, spot.middle().y}, 1.6F * scale, context.theme.muted);
    }
  }
  return spots;
}

}  // namespace pathscope
