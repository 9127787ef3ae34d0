#include "draw/text/markup.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace pathscope {
namespace {

constexpr std::string_view kEscapable = "\\$*-";

// What is hard to type, as LaTeX spells it. Of two that begin alike, the longer comes first.
constexpr std::pair<std::string_view, std::string_view> kFormulaSigns[] = {
    {"<=", "≤"},     {">=", "≥"},        {"-", "−"},       {"\\leq", "≤"},   {"\\le", "≤"},
    {"\\geq", "≥"},  {"\\ge", "≥"},      {"\\neq", "≠"},   {"\\ne", "≠"},    {"\\approx", "≈"},
    {"\\cdot", "·"}, {"\\times", "×"},   {"\\infty", "∞"}, {"\\nabla", "∇"}, {"\\sum", "∑"},
    {"\\to", "→"},   {"\\min", "min"},   {"\\max", "max"}, {"\\Delta", "Δ"}, {"\\alpha", "α"},
    {"\\beta", "β"}, {"\\epsilon", "ε"}, {"\\theta", "θ"}, {"\\tau", "τ"},   {"\\rho", "ρ"},
    {"\\pi", "π"}};

void append(std::vector<Span>& spans, Span span) {
  const auto look = [](const Span& each) {
    return std::tuple(each.is_bold, each.is_formula, each.level);
  };
  if (spans.empty() || look(spans.back()) != look(span)) return spans.push_back(std::move(span));
  spans.back().text += span.text;
}

// Takes one letter or sign from the front.
std::string_view take_sign(std::string_view& formula) {
  for (const auto& [typed, sign] : kFormulaSigns) {
    if (!formula.starts_with(typed)) continue;
    formula.remove_prefix(typed.size());
    return sign;
  }
  const std::string_view letter = first_letter(formula);
  formula.remove_prefix(letter.size());
  return letter;
}

// Takes a group in braces from the front, or else one letter or command.
std::string_view take_argument(std::string_view& formula) {
  const std::string_view whole = formula;
  int depth = 0;
  for (std::size_t at = 0; whole.starts_with('{') && at < whole.size(); ++at) {
    depth += (whole[at] == '{') - (whole[at] == '}');
    if (depth > 0) continue;
    formula.remove_prefix(at + 1);
    return whole.substr(1, at - 1);
  }
  if (!formula.empty()) take_sign(formula);
  return whole.substr(0, whole.size() - formula.size());
}

// `look` is the style of the surrounding text.
void add_formula(std::vector<Span>& spans, std::string_view formula, const Span& look,
                 int nesting = 0) {
  constexpr int kDeepest = 8;
  const auto put = [&](std::string_view text) {
    append(spans, {std::string(text), look.is_bold, true, look.level});
  };
  const auto takes = [&](std::string_view command) {
    const bool is_there =
        nesting < kDeepest && formula.size() > command.size() && formula.starts_with(command);
    if (is_there) formula.remove_prefix(command.size());
    return is_there;
  };
  // Roots and fractions are written on one line, so a part of several terms needs brackets.
  const auto put_part = [&] {
    const std::string_view part = take_argument(formula);
    const bool has_terms =
        part.find_first_of(" +-/") != std::string_view::npos || part.starts_with("\\frac");
    if (has_terms) put("(");
    add_formula(spans, part, look, nesting + 1);
    if (has_terms) put(")");
  };
  while (!formula.empty()) {
    if (const int level = takes("^") ? 1 : takes("_") ? -1 : 0; level != 0) {
      add_formula(spans, take_argument(formula), {"", look.is_bold, true, level}, nesting + 1);
    } else if (takes("\\frac")) {
      put_part();
      put("/");
      put_part();
    } else if (takes("\\sqrt")) {
      put("√");
      put_part();
    } else {
      put(take_sign(formula));
    }
  }
}

std::vector<Span> spans_of(std::string_view line) {
  std::vector<Span> spans;
  for (bool is_bold = false; !line.empty();) {
    const std::size_t formula_end = line[0] == '$' ? line.find('$', 1) : std::string_view::npos;
    // In **A***, the first of the three stars belongs to the name.
    const bool is_emphasis = line.starts_with("**") && !line.starts_with("***") &&
                             (is_bold || line.find("**", 2) != std::string_view::npos);
    if (formula_end != std::string_view::npos) {
      add_formula(spans, line.substr(1, formula_end - 1), {"", is_bold});
      line.remove_prefix(formula_end + 1);
    } else if (is_emphasis) {
      is_bold = !is_bold;
      line.remove_prefix(2);
    } else {
      if (line[0] == '\\' && line.size() > 1 && contains(kEscapable, line[1]))
        line.remove_prefix(1);
      append(spans, {std::string(line.substr(0, 1)), is_bold});
      line.remove_prefix(1);
    }
  }
  return spans;
}

}  // namespace

std::vector<Paragraph> parse_markup(std::string_view markup) {
  std::vector<Paragraph> paragraphs;
  for (const std::string_view untrimmed : split(markup, "\n")) {
    const std::string_view line = trim(untrimmed);
    const bool is_item = line.starts_with("- ");
    std::vector<Span> spans = spans_of(line.substr(is_item ? 2 : 0));
    if (spans.empty()) continue;
    const auto kind = is_item                                         ? Paragraph::Kind::Item
                      : std::ranges::all_of(spans, &Span::is_formula) ? Paragraph::Kind::Formula
                                                                      : Paragraph::Kind::Text;
    paragraphs.push_back({kind, std::move(spans)});
  }
  return paragraphs;
}

std::string as_markup(std::string_view plain) {
  std::string markup;
  for (bool begins_line = true; !plain.empty(); plain.remove_prefix(1)) {
    const char first = plain.front();
    if (first == '\\' || first == '$' || plain.starts_with("**") ||
        (begins_line && plain.starts_with("- ")))
      markup += '\\';
    markup += first;
    begins_line = first == '\n' || (begins_line && first == ' ');
  }
  return markup;
}

std::string without_markup(std::string_view markup) {
  std::vector<std::string> lines;
  for (const Paragraph& paragraph : parse_markup(markup)) {
    std::string& line = lines.emplace_back(paragraph.kind == Paragraph::Kind::Item ? "- " : "");
    for (const Span& span : paragraph.spans) line += span.text;
  }
  return join(lines, "\n");
}

}  // namespace pathscope
