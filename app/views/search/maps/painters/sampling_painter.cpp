#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "draw/maps/map_painter.hpp"
#include "draw/strokes.hpp"
#include "events/notes/sampling_notes.hpp"
#include "views/search/maps/painters/layer_painters.hpp"

namespace pathscope {
namespace {

class SamplingPainter {
 public:
  SamplingPainter(const PaintContext& context, const SearchPicture& picture)
      : context_(context), theme_(context.theme), picture_(picture), log_(picture.log()) {}

  void paint() {
    if (picture_.has_roadmap && context_.layers.parents) paint_roadmap();
    paint_tree();
    if (is_crowded_)
      context_.legend.add(Swatch::None, {},
                          fmt::format("Only {} edges are drawn: zoom in", with_commas(kMostLines)));
    if (picture_.ended) return;
    if (picture_.best_so_far != nullptr)
      paint_path(context_, *picture_.best_so_far, theme_.path, "Best so far", 0.8F);
    if (!context_.layers.scans) return;
    for (const SubStep& sub_step : picture_.sub_steps)
      is_change(sub_step.event.kind) ? paint_change(sub_step) : paint_note(sub_step.event);
  }

 private:
  // More would hold up the frame.
  static constexpr int kMostLines = 30'000;

  Vec at(NodeId node) const { return node_on_screen(context_, picture_, node); }

  bool is_in_view(Vec from, Vec to) const {
    const Box& view = context_.viewport.box;
    const Vec low = glm::min(from, to);
    const Vec high = glm::max(from, to);
    return high.x >= view.min.x && high.y >= view.min.y && low.x <= view.max.x &&
           low.y <= view.max.y;
  }

  void paint_edge(NodeId from, NodeId to, Colour colour, float width) {
    if (!is_in_view(at(from), at(to))) return;
    is_crowded_ = ++lines_ > kMostLines;
    if (!is_crowded_) draw_line(context_.canvas, at(from), at(to), colour, width * context_.scale);
  }

  void paint_roadmap() {
    const Colour colour = faded(theme_.muted, 0.45);
    for (std::size_t index = 0; index < picture_.checks && !is_crowded_; ++index) {
      const Check& check = log_.checks()[index];
      if (check.clear) paint_edge(check.from, check.to, colour, 1);
    }
    context_.legend.add(Swatch::Line, faded(theme_.muted, 0.6), "Roadmap");
  }

  void paint_tree() {
    const std::vector<EventId> nodes = picture_.cursor.open_events();
    const float dot = (nodes.size() < 400 ? 2.6F : 1.5F) * context_.scale;
    const bool has_dots =
        context_.layers.open && nodes.size() < (picture_.has_roadmap ? 10'000 : 1500);
    const std::array colours = {theme_.scan, theme_.start};
    std::array<bool, kLanes> has_edges = {};
    for (const EventId id : nodes) {
      if (is_crowded_) break;
      const Log::Record& record = log_.record(id);
      if (has_dots) context_.canvas.disc(at(record.node), dot, colours[record.lane]);
      if (record.parent == kNoNode || !context_.layers.parents) continue;
      paint_edge(record.parent, record.node, faded(colours[record.lane], 0.7),
                 nodes.size() < 400 ? 1.6F : 1.2F);
      has_edges[record.lane] = true;
    }
    if (has_dots && picture_.has_roadmap) context_.legend.add(Swatch::Disc, colours[0], "Node");
    for (Lane lane = 0; lane < kLanes; ++lane) {
      const char* whose = picture_.has_roadmap ? "of shortest ways" : picture_.lanes[lane];
      if (has_edges[lane])
        context_.legend.add(Swatch::Line, colours[lane],
                            whose != nullptr ? fmt::format("Tree {}", whose) : "Tree");
    }
  }

  void paint_line(const Event& event, Colour colour, const char* label) const {
    draw_line(context_.canvas, at(event.parent), at(event.node), colour, 2.6F * context_.scale);
    context_.legend.add(Swatch::Line, colour, label);
  }

  void paint_dashes(NodeId from, NodeId to, Colour colour, float width, const char* label) const {
    draw_dashes(context_.canvas, std::array{at(from), at(to)}, colour, width * context_.scale,
                context_.viewport.box);
    context_.legend.add(Swatch::Dashes, colour, label);
  }

  void paint_ring(NodeId node, float radius, Colour colour, float width, const char* label) const {
    context_.canvas.ring(at(node), radius, colour, width * context_.scale);
    context_.legend.add(Swatch::Ring, colour, label);
  }

  void paint_cross(NodeId node, Colour colour, const char* label) const {
    draw_cross(context_.canvas, at(node), 7 * context_.scale, theme_.ground, 5.5F * context_.scale);
    draw_cross(context_.canvas, at(node), 6 * context_.scale, colour, 2.6F * context_.scale);
    context_.legend.add(Swatch::Cross, colour, label);
  }

  void paint_note(const Event& event) const {
    using namespace sampling;
    const EventKind kind = event.kind;
    if (kind == kSampled || kind == kAimed)
      paint_cross(event.node, theme_.text, kind == kSampled ? "Sample" : "Aim");
    if (kind == kNoRoom) paint_cross(event.node, theme_.bad, "Sample collides");
    if (kind == kNearest) {
      paint_dashes(event.parent, event.node, theme_.muted, 1.2F, "To the sample");
      paint_ring(event.parent, 7 * context_.scale, theme_.warning, 2.4F, "Nearest node");
    }
    if (kind == kSteered) {
      draw_arrow(context_.canvas, at(event.parent), at(event.node), theme_.warning,
                 1.6F * context_.scale, 9 * context_.scale);
      context_.legend.add(Swatch::Arrow, theme_.warning, "Step");
    }
    if (kind == kClear && (picture_.has_roadmap || is_on_show(event)))
      paint_line(event, theme_.good, "Free edge");
    if (kind == kParentChosen && is_on_show(event)) paint_line(event, theme_.good, "Best parent");
    if (kind == kBlocked || kind == kParentBlocked || kind == kRewiringBlocked)
      paint_dashes(event.parent, event.node, theme_.bad, 2.6F, "Edge collides");
    if (kind == kNear)
      paint_ring(event.node, static_cast<float>(to_real(event.g)) * context_.viewport.zoom(),
                 faded(theme_.text, 0.5), 1.2F, "Near radius");
  }

  // An edge that was only checked must not stay, where it would pass for one of the tree.
  bool is_on_show(const Event& event) const {
    return picture_.sub_step != nullptr && &picture_.sub_step->event == &event;
  }

  void paint_change(const SubStep& sub_step) const {
    const Event& event = sub_step.event;
    if (event.kind == EventKind::Improved) {
      const NodeId old_parent = log_.record(log_.record(sub_step.applied).previous()).parent;
      paint_dashes(old_parent, event.node, faded(theme_.goal, 0.6), 1.4F, "Old edge");
      paint_line(event, theme_.goal, "Rewired");
    }
    if (event.kind != EventKind::Opened) return;
    if (event.parent != kNoNode) paint_line(event, theme_.good, "New edge");
    context_.canvas.disc(at(event.node), 4.5F * context_.scale, theme_.good);
  }

  const PaintContext& context_;
  const Theme& theme_;
  const SearchPicture& picture_;
  const Log& log_;
  int lines_ = 0;
  bool is_crowded_ = false;
};

}  // namespace

void paint_sampling(const PaintContext& context, const SearchPicture& picture) {
  SamplingPainter(context, picture).paint();
}

}  // namespace pathscope
