#include "draw/exhibit.hpp"

#include <cmath>
#include <limits>

#include "draw/strokes.hpp"
#include "draw/text/rich_text.hpp"

namespace pathscope {
namespace {

// At scale 1.
constexpr float kExhibitLine = 18;
constexpr float kExhibitPadding = 7;
constexpr float kExhibitGap = 5;

float least_height(const Exhibit& exhibit) {
  if (const auto* listing = std::get_if<Listing>(&exhibit))
    return static_cast<float>(listing->lines.size()) * (kExhibitLine - 2) + 2 * kExhibitPadding;
  return std::holds_alternative<Plot>(exhibit) ? 190 : 7 * kExhibitLine;
}

// Any more height would stay empty, or make a plot hard to read.
float useful_height(const Exhibit& exhibit, float width, float scale) {
  if (const auto* table = std::get_if<ShortTable>(&exhibit))
    return (static_cast<float>(table->rows.size() + 2) * kExhibitLine + 2 * kExhibitPadding + 2) *
           scale;
  return std::holds_alternative<Plot>(exhibit) ? width : std::numeric_limits<float>::max();
}

// The exhibit's weight when the spare height is shared out.
float appetite(const Exhibit& exhibit) {
  return std::holds_alternative<Listing>(exhibit) ? 0 : 1;
}

class ExhibitPainter {
 public:
  Canvas& canvas;
  const Theme& theme;
  float scale;
  const std::optional<NodeKey>& lit;
  Box plate = {};
  std::vector<NodeSpot> spots = {};

  void operator()(const Listing& listing) const {
    paint_listing(canvas, {{plate.min.x, inner().min.y}, {plate.max.x, inner().max.y}}, listing,
                  theme, scale);
  }

  void operator()(const Plot& plot) const {
    draw_plot(canvas, inner(), plot, theme, scale * 1.15F);
  }

  void operator()(const Statement& statement) const {
    const std::string markup = "**" + as_markup(statement.title) + "**\n" + statement.markup;
    RichText::fitted(canvas, markup, {std::round(18 * scale), theme.text}, theme, inner().size())
        .draw(inner().min);
  }

  void operator()(const ShortTable& table) {
    canvas.text(inner().min, table.title,
                fitted_type(canvas, table.title, {std::round(14 * scale), theme.muted, true},
                            inner().size().x));
    const Box below = {inner().min + Vec(0, line()), inner().max};
    const auto fitting = static_cast<std::size_t>(std::max(1.0F, below.size().y / line() - 1));
    const std::size_t count = table.rows.size() + table.left_out;
    const std::size_t shown = count <= fitting ? count : std::min(fitting - 1, table.rows.size());
    Box row = {below.min, {below.max.x, below.min.y + line()}};
    write_row(row, table.headings, {std::round(14 * scale), theme.muted, true});
    for (const ShortTable::Row& each : std::span(table.rows).first(shown)) {
      row = {row.min + Vec(0, line()), row.max + Vec(0, line())};
      canvas.fill({row.min, {row.max.x, row.min.y + 1}}, theme.border);
      if (each.key && each.key == lit) canvas.fill(row, faded(theme.accent, 0.25));
      if (each.key) spots.push_back({row, *each.key});
      write_row(row, each.cells, {std::round(16 * scale), each.colour.value_or(theme.text)});
    }
    if (shown < count)
      canvas.text({row.min.x, row.max.y}, "and " + with_commas(count - shown) + " more",
                  {std::round(14 * scale), theme.muted});
  }

 private:
  Box inner() const { return plate.grown(-std::round(kExhibitPadding * scale)); }
  float line() const { return std::round(kExhibitLine * scale); }

  void write_row(const Box& row, const std::vector<std::string>& cells, const Type& ink) const {
    const float column = std::min(76 * scale, row.size().x / static_cast<float>(cells.size() + 1));
    const float room = row.size().x - column * static_cast<float>(cells.size() - 1);
    draw_text(canvas, {row.min.x, row.middle().y}, {0, 0.5F}, cells.front(),
              fitted_type(canvas, cells.front(), ink, room));
    for (std::size_t index = 1; index < cells.size(); ++index)
      draw_text(canvas,
                {row.max.x - column * static_cast<float>(cells.size() - 1 - index), row.middle().y},
                {1, 0.5F}, cells[index], fitted_type(canvas, cells[index], ink, 0.94F * column));
  }
};

}  // namespace

Vec least_size(std::span<const Exhibit> exhibits, float scale) {
  if (exhibits.empty()) return {0, 0};
  Vec size(270, -kExhibitGap);
  for (const Exhibit& exhibit : exhibits) {
    size.y += least_height(exhibit) + kExhibitGap;
    if (std::holds_alternative<Plot>(exhibit)) size.x = 340;
  }
  return glm::round(size * scale);
}

std::vector<NodeSpot> paint_exhibits(Canvas& canvas, const Box& box,
                                     std::span<const Exhibit> exhibits, const Theme& theme,
                                     float scale, const std::optional<NodeKey>& lit) {
  const float least = least_size(exhibits, scale).y;
  float appetites = 0;
  for (const Exhibit& exhibit : exhibits) appetites += appetite(exhibit);
  ExhibitPainter painter = {canvas, theme, scale, lit};
  for (float top = box.min.y; const Exhibit& exhibit : exhibits) {
    const float own = least_height(exhibit) * scale;
    const float spare = appetites > 0 ? appetite(exhibit) / appetites * (box.size().y - least)
                                      : std::min(own / 4, box.size().y - least);
    const float height = box.size().y < least ? own * box.size().y / least : own + spare;
    const float most = std::max(own, useful_height(exhibit, box.size().x, scale));
    painter.plate = {{box.min.x, top}, {box.max.x, std::round(top + std::min(height, most))}};
    canvas.fill(painter.plate, theme.panel, 6 * scale);
    canvas.push_clip(painter.plate);
    std::visit(painter, exhibit);
    canvas.pop_clip();
    top = painter.plate.max.y + std::round(kExhibitGap * scale);
  }
  return std::move(painter.spots);
}

void paint_listing(Canvas& canvas, const Box& box, const Listing& listing, const Theme& theme,
                   float scale) {
  const float height = box.size().y / static_cast<float>(listing.lines.size());
  const auto indent = [&](std::string_view line) {
    const auto spaces = static_cast<float>(std::min(line.find_first_not_of(' '), line.size()));
    return std::round((listing.first_number > 0 ? 32 + 3 * spaces : 10 + 6 * spaces) * scale);
  };
  Type type = {std::min(std::round(16 * scale), std::floor(height * 0.92F)), theme.text};
  for (const std::string& line : listing.lines) {
    if (trim(line).empty()) continue;
    const float room = box.size().x - indent(line) - 3 * scale;
    type.size =
        std::min(type.size, std::floor(type.size * room / canvas.text_width(trim(line), type)));
  }
  for (int index = 0; index < std::ssize(listing.lines); ++index) {
    const Vec left = box.min + Vec(0, std::round(height * static_cast<float>(index)));
    if (index == listing.lit) {
      canvas.fill({left, left + Vec(box.size().x, height)}, faded(theme.accent, 0.2));
      canvas.fill({left, left + Vec(3 * scale, height)}, theme.accent);
    }
    if (listing.first_number > 0)
      draw_text(canvas, left + Vec(25 * scale, height / 2), {1, 0.5F},
                std::to_string(listing.first_number + index), {type.size, theme.muted});
    type.colour = index == listing.lit ? theme.text : mix(theme.muted, theme.text, 0.35);
    draw_text(canvas, left + Vec(indent(listing.lines[index]), height / 2), {0, 0.5F},
              trim(listing.lines[index]), type);
  }
}

std::string text_of(const Exhibit& exhibit) {
  if (const auto* listing = std::get_if<Listing>(&exhibit)) return join(listing->lines, "\n");
  if (const auto* plot = std::get_if<Plot>(&exhibit)) return plot->title;
  if (const auto* statement = std::get_if<Statement>(&exhibit))
    return statement->title + "\n" + without_markup(statement->markup);
  const auto& table = std::get<ShortTable>(exhibit);
  std::vector<std::string> lines = {table.title, join(table.headings, " ")};
  for (const ShortTable::Row& row : table.rows) lines.push_back(join(row.cells, " "));
  return join(lines, "\n");
}

}  // namespace pathscope
