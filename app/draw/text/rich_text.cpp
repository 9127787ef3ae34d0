#include "draw/text/rich_text.hpp"

#include <cmath>

#include "base/text.hpp"
#include "draw/strokes.hpp"

namespace pathscope {

RichText::RichText(Canvas& canvas, std::string_view markup, const Type& type, const Theme& theme,
                   float width)
    : canvas_(&canvas), theme_(&theme), words_(without_markup(markup)), type_(type), width_(width) {
  std::optional<Paragraph::Kind> before;
  for (const Paragraph& paragraph : parse_markup(markup)) {
    const bool continues_list = before == paragraph.kind && before != Paragraph::Kind::Text;
    if (before) pen_.y += std::round(type.size * (continues_list ? 0.12F : 0.36F));
    set(paragraph);
    before = paragraph.kind;
  }
}

RichText RichText::fitted(Canvas& canvas, std::string_view markup, Type type, const Theme& theme,
                          Vec size) {
  for (const float least = type.size * 2 / 3;; type.size -= 1) {
    RichText text(canvas, markup, type, theme, size.x);
    if (text.height() <= size.y || type.size <= least) return text;
  }
}

float RichText::line_height() const {
  return std::round(type_.size * 1.12F);
}

RichText::Pieces RichText::pieces_of(const Paragraph& paragraph) const {
  Pieces pieces;
  for (const Span& span : paragraph.spans) {
    const Type type = {span.level != 0 ? std::round(type_.size * 0.75F) : type_.size,
                       span.is_formula ? theme_->formula : type_.colour,
                       type_.bold || span.is_bold};
    const float drop = type_.size * (span.level < 0 ? 0.38F : span.level > 0 ? -0.1F : 0);
    const auto add = [&](std::string_view text, Break after) {
      pieces.push_back({{std::string(text), type, drop, canvas_->text_width(text, type)}, after});
    };
    std::size_t begin = 0;
    for (std::size_t at = 0; at < span.text.size(); ++at) {
      if (!may_break_at(span.text, at)) continue;
      add(std::string_view(span.text).substr(begin, at + 1 - begin),
          span.is_formula ? Break::InFormula : Break::BetweenWords);
      begin = at + 1;
    }
    if (begin < span.text.size()) add(std::string_view(span.text).substr(begin), Break::Never);
  }
  return pieces;
}

void RichText::set(const Paragraph& paragraph) {
  indent_ = paragraph.kind == Paragraph::Kind::Text ? 0 : std::round(type_.size * 0.8F);
  if (paragraph.kind == Paragraph::Kind::Item) pieces_.push_back({"•", type_, 0, 0, {0, pen_.y}});
  pen_.x = indent_;
  place(pieces_of(paragraph), Break::BetweenWords);
  new_line();
}

void RichText::new_line() {
  pen_ = {indent_, pen_.y + line_height()};
}

// Breaks lines at places of the kind `at`. A group too long for a line is broken at worse places.
void RichText::place(std::span<const Pieces::value_type> pieces, Break at) {
  while (!pieces.empty()) {
    std::size_t count = 0;
    float width = 0;
    while (count < pieces.size() && (count == 0 || pieces[count - 1].second < at))
      width += pieces[count++].first.width;
    const auto group = pieces.first(count);
    pieces = pieces.subspan(count);
    if (indent_ + width > width_) {
      at == Break::Never ? place_long_word(group.front().first)
                         : place(group, static_cast<Break>(static_cast<int>(at) - 1));
      continue;
    }
    if (pen_.x + width > width_) new_line();
    for (const auto& [piece, after] : group) {
      pieces_.emplace_back(piece).at = pen_;
      pen_.x += piece.width;
    }
  }
}

// Some scripts have no spaces.
void RichText::place_long_word(const Piece& word) {
  for (const std::string_view line : wrap_text(*canvas_, word.text, word.type, width_ - indent_)) {
    if (pen_.x > indent_) new_line();
    pieces_.push_back(
        {std::string(line), word.type, word.drop, canvas_->text_width(line, word.type), pen_});
    pen_.x += pieces_.back().width + (word.text.ends_with(' ') ? word.type.size / 4 : 0);
  }
}

void RichText::draw(Vec corner) const {
  for (const Piece& piece : pieces_)
    canvas_->text(corner + piece.at + Vec(0, piece.drop), piece.text, piece.type);
}

std::vector<std::string> RichText::words_at(Vec offset) const {
  const auto found = std::ranges::find_if(pieces_, [&](const Piece& piece) {
    return Box{piece.at, piece.at + Vec(piece.width, line_height())}.contains(offset);
  });
  if (found == pieces_.end()) return {};
  std::vector<std::string> words = {found->text};
  if (found + 1 != pieces_.end()) words.push_back(found->text + found[1].text);
  if (found != pieces_.begin()) words.push_back(found[-1].text + found->text);
  return words;
}

}  // namespace pathscope
