// Markup, laid out in lines of a given width.
#pragma once

#include "draw/canvas.hpp"
#include "draw/text/markup.hpp"
#include "draw/theme.hpp"

namespace pathscope {

class RichText {
 public:
  RichText(Canvas& canvas, std::string_view markup, const Type& type, const Theme& theme,
           float width);

  // Shrinks the font, to two thirds at the least, until the text is no higher than size.y.
  static RichText fitted(Canvas& canvas, std::string_view markup, Type type, const Theme& theme,
                         Vec size);

  float height() const { return pen_.y; }
  void draw(Vec corner) const;
  const std::string& words() const { return words_; }  // the text without its markup

  // The word at `offset` from the top left corner, then that word joined to the next, and to the
  // previous one, because a node's name may have two words. Empty if no word is there.
  std::vector<std::string> words_at(Vec offset) const;

 private:
  struct Piece {
    std::string text;
    Type type;
    float drop = 0;  // from the top of its line
    float width = 0;
    Vec at = {0, 0};
  };

  // Where a line may break after a piece, from the worst place to the best.
  enum class Break { Never, InFormula, BetweenWords };
  using Pieces = std::vector<std::pair<Piece, Break>>;

  Pieces pieces_of(const Paragraph& paragraph) const;
  void set(const Paragraph& paragraph);
  void place(std::span<const Pieces::value_type> pieces, Break at);
  void place_long_word(const Piece& word);
  void new_line();
  float line_height() const;

  Canvas* canvas_;
  const Theme* theme_;
  std::string words_;
  Type type_;
  float width_;
  float indent_ = 0;
  Vec pen_ = {0, 0};
  std::vector<Piece> pieces_;
};

}  // namespace pathscope
