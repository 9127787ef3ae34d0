// Figures built from a canvas's primitives.
#pragma once

#include "draw/canvas.hpp"

namespace pathscope {

void draw_line(Canvas& canvas, Vec from, Vec to, Colour colour, float width);
void draw_outline(Canvas& canvas, const Box& box, Colour colour, float width);
void draw_diamond(Canvas& canvas, Vec middle, float radius, Colour colour);
void draw_cross(Canvas& canvas, Vec middle, float radius, Colour colour, float width);
void draw_arrow(Canvas& canvas, Vec from, Vec to, Colour colour, float width, float head);

// Only the dashes within `visible` are made, so a long line costs little when zoomed in.
void draw_dashes(Canvas& canvas, std::span<const Vec> points, Colour colour, float width,
                 const Box& visible);

// Draws the raster centred in `box`, as large as fits with the same aspect ratio.
void draw_fitted(Canvas& canvas, const Raster& raster, const Box& box);

// `anchor` is the place within the text, from (0, 0) at its top left to (1, 1), that lands on `at`.
void draw_text(Canvas& canvas, Vec at, Vec anchor, std::string_view text, const Type& type);

// `type`, made smaller if the text would be wider than `width`, but no smaller than `least`.
Type fitted_type(Canvas& canvas, std::string_view text, Type type, float width, float least = 0);
// The text or, if that is wider than `width`, its beginning and an ellipsis.
std::string shortened_to(Canvas& canvas, std::string_view text, const Type& type, float width);
// Like draw_text(), but on a rounded background, so that it can be read over any map.
void draw_tag(Canvas& canvas, Vec at, Vec anchor, std::string_view text, const Type& type,
              Colour plate);

// Whether a line may break at text[at]. It may at a space, but not beside an equals sign or after
// the comma of a pair such as "(3, 4)".
bool may_break_at(std::string_view text, std::size_t at);

// Lines no wider than `width`. A word that is too long by itself is cut.
std::vector<std::string_view> wrap_text(Canvas& canvas, std::string_view text, const Type& type,
                                        float width);

}  // namespace pathscope
