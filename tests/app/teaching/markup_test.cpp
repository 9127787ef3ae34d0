#include "draw/text/markup.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "draw/text/rich_text.hpp"
#include "render/figures/pixel_canvas.hpp"
#include "support/check.hpp"

namespace pathscope {
namespace {

TEST_CASE("markup has paragraphs, lists, emphasis and formulas") {
  const auto paragraphs = parse_markup("Use **A*** or IDA*.\n\n- one\n$k_{att} d^2 <= -1$");
  REQUIRE(paragraphs.size() == 3);
  CHECK(paragraphs[0].spans == std::vector<Span>{{"Use "}, {"A*", true}, {" or IDA*."}});
  CHECK(paragraphs[1].kind == Paragraph::Kind::Item);
  CHECK(paragraphs[2].kind == Paragraph::Kind::Formula);
  CHECK(paragraphs[2].spans == std::vector<Span>{{"k", false, true},
                                                 {"att", false, true, -1},
                                                 {" d", false, true},
                                                 {"2", false, true, 1},
                                                 {" ≤ −1", false, true}});
}

TEST_CASE("roots and fractions are written on one line, with the brackets that they need") {
  CHECK(without_markup(R"($\sqrt{2} \sqrt2 \sqrt{dx^{2} + 1}$)") == "√2 √2 √(dx2 + 1)");
  CHECK(without_markup(R"($\frac{a + b}{2} \frac12 \frac{\frac{1}{2}}{\pi}$)") ==
        "(a + b)/2 1/2 (1/2)/π");
}

TEST_CASE("a mark without its partner stands for itself") {
  for (const char* text : {"It costs $5.", "2 ** 3", "a\\b", "x_1 and A*"})
    CHECK(without_markup(text) == text);
  CHECK(without_markup("$a_$ $b^{c$") == "a_ b{c");
}

TEST_CASE("any plain text can be written as markup, and any markup can be set") {
  Random random(22);
  PixelCanvas canvas(1, 1);
  for (int round = 0; round < 400; ++round) {
    std::string text = "a";
    for (int count = random.below(12); count > 0; --count)
      text += std::array{"*", "$", "\\", "- ", "é", "_", "{", "}", "\n- b"}[random.below(9)];
    text += "z";
    if (text.find(" \n") == std::string::npos) CHECK(without_markup(as_markup(text)) == text);
    CHECK(RichText(canvas, text, {16, {}}, light_theme(), 30).height() > 0);
  }
}

TEST_CASE("a text without spaces wraps too") {
  PixelCanvas canvas(1, 1);
  const auto height_of = [&](const std::string& markup) {
    return RichText(canvas, markup, {16, {}}, light_theme(), 100).height();
  };
  CHECK(height_of(std::string(60, 'm')) > 4 * height_of("m"));
}

}  // namespace
}  // namespace pathscope
