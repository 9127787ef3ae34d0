#include "views/maps/fields/field_survey.hpp"

#include "base/random.hpp"
#include "draw/camera.hpp"
#include "views/maps/fields/lighting.hpp"

namespace pathscope {
namespace {

// A sample at the middle of each pixel of the shading.
class Samples {
 public:
  Samples(const Field& field, const Bounds& area, double pixel, Progress* progress)
      : field_(field) {
    const Point size = area.max - area.min;
    side_ = std::max(6.5 * pixel, std::max(size.x, size.y) / 170);
    count_ = {static_cast<int>(std::ceil(size.x / side_)),
              static_cast<int>(std::ceil(size.y / side_))};
    first_ = area.min + side_ / 2;
    for (int y = 0; y < count_.y; ++y) {
      report(progress, 1.0 * y / count_.y);
      for (int x = 0; x < count_.x; ++x) potentials_.push_back(field.at(place({x, y})).potential);
    }
  }

  void shade(FieldSurvey& survey, const Theme& theme) {
    // The potential soars at every surface, so the scale follows the open ground.
    std::vector<double> open;
    each_square([&](Cell cell) {
      if (cell.x % 3 == 0 && is_open(place(cell))) open.push_back(potentials_[index(cell)]);
    });
    survey.lowest = std::ranges::min(potentials_);
    survey.highest =
        std::max(survey.lowest + 1e-6, open.empty() ? survey.lowest + 100 : std::ranges::max(open));
    survey.area.max = survey.area.min + centre(count_) * side_;
    survey.shading.width = count_.x;
    survey.shading.height = count_.y;
    for (double& potential : potentials_) {
      // The square root gives the quadratic bowl round the goal evenly spaced contours.
      potential =
          std::min(1.3, std::sqrt((potential - survey.lowest) / (survey.highest - survey.lowest)));
    }
    for (int y = 0; y < count_.y; ++y) {
      for (int x = 0; x < count_.x; ++x)
        survey.shading.pixels.push_back(lit(along(theme.potential, potentials_[index({x, y})]),
                                            brightness_of(rise_at({x, y}))));
    }
  }

  void add_contours(std::vector<Segment>& segments) const {
    constexpr int kLevels = 18;
    each_square([&](Cell cell) {
      const auto values =
          round_square(cell, [&](std::size_t at) { return potentials_[at] * kLevels; });
      const auto [low, high] = std::ranges::minmax(values);
      for (int level = static_cast<int>(low) + 1; level <= std::min<double>(high, kLevels); ++level)
        add_isoline(place(cell), side_, values, level, segments);
    });
  }

  void add_ranges(std::vector<Segment>& segments) const {
    const double range = field_.settings.range + field_.radius;
    if (side_ > range / 2) return;
    std::vector<std::vector<Contact>> contacts(potentials_.size());
    for (int at = 0; at < std::ssize(contacts); ++at)
      field_.obstacles->near(place({at % count_.x, at / count_.x}), range + 3 * side_,
                             contacts[at]);
    each_square([&](Cell cell) {
      for (const Contact& contact : contacts[index(cell)]) {
        if (std::abs(contact.distance - range) > 1.5 * side_ ||
            (Obstacles::is_border(contact.id) && !field_.settings.border_repels))
          continue;
        const auto distance = [&](std::size_t at) {
          return std::ranges::find(contacts[at], contact.id, &Contact::id)->distance;
        };
        add_isoline(place(cell), side_, round_square(cell, distance), range, segments);
      }
    });
  }

 private:
  Point place(Cell cell) const { return first_ + centre(cell) * side_; }
  // The gradient, as if the range of the shading were a third as high as the area is wide.
  Vec rise_at(Cell cell) const {
    const auto height = [&](int dx, int dy) {
      return potentials_[index(
          {std::clamp(cell.x + dx, 0, count_.x - 1), std::clamp(cell.y + dy, 0, count_.y - 1)})];
    };
    return Vec(Point(height(1, 0) - height(-1, 0), height(0, 1) - height(0, -1)) *
               (std::max(count_.x, count_.y) / 6.0));
  }

  bool is_open(Point at) const {
    const double margin = 1 + field_.radius;
    const auto is_near = [&](const Body& body) {
      return glm::distance(at, nearest_on_segment(at, body.from, body.to)) < body.radius + margin;
    };
    return field_.obstacles->nearest(at, 2 * margin).distance > margin &&
           std::ranges::none_of(field_.bodies, is_near);
  }
  std::size_t index(Cell cell) const { return cell.y * count_.x + cell.x; }

  void each_square(const std::function<void(Cell)>& visit) const {
    CellRange{{0, 0}, count_ - Cell{2, 2}}.each(visit);
  }
  template <class Value>
  std::array<double, 4> round_square(Cell cell, Value value) const {
    const std::size_t at = index(cell);
    return {value(at), value(at + 1), value(at + count_.x + 1), value(at + count_.x)};
  }

  const Field& field_;
  double side_;
  Cell count_;
  Point first_;
  std::vector<double> potentials_;
};

Path streamline(const Field& field, Point from, double step) {
  Path line = {from};
  for (Point last(0); line.size() < 14;) {
    const Point direction = direction_of(field.at(line.back()).force);
    const Point next = line.back() + direction * step;
    if (glm::dot(direction, last) < 0 || !field.obstacles->is_clear(line.back(), next, 0)) break;
    line.push_back(next);
    last = direction;
  }
  return line;
}

// On a lattice that is fixed to the map, so that nothing jumps while panning.
void add_arrows_and_streamlines(const Field& field, const Bounds& area, double pixel,
                                FieldSurvey& survey) {
  const double spacing = survey.arrow_spacing = std::exp2(std::ceil(std::log2(24 * pixel)));
  const Cell first = cell_at(glm::ceil(area.min / spacing));
  const Cell last = cell_at(glm::floor(area.max / spacing));
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const Point at = Point(x, y) * spacing;
      if (field.obstacles->nearest(at, 1).distance > 0)
        survey.arrows.emplace_back(at, field.at(at).force);
      const Point source = at + Random(y * 65536LL + x).direction() * spacing * 0.4;
      if (field.obstacles->nearest(source, 1).distance > 0)
        survey.streamlines.push_back(streamline(field, source, 5 * pixel));
    }
  }
}

}  // namespace

FieldSurvey survey_field(const Field& field, const Bounds& area, double pixel, const Theme& theme,
                         Progress* progress) {
  FieldSurvey survey;
  survey.area = area;
  Samples samples(field, area, pixel, progress);
  samples.shade(survey, theme);
  samples.add_contours(survey.contours);
  samples.add_ranges(survey.ranges);
  add_arrows_and_streamlines(field, area, pixel, survey);
  return survey;
}

}  // namespace pathscope
