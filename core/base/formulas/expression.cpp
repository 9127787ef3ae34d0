#include "base/formulas/expression.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <muParser.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

// Rejects text that muparser would accept, but with a meaning that the user did not intend.
void check_spelling(std::string_view text) {
  constexpr std::size_t kLongest = 2000;
  if (text.size() > kLongest)
    throw ExpressionError("the expression is longer than 2,000 characters", kLongest, 1);
  if (trim(text).empty()) throw ExpressionError("the expression is empty", 0, 1);
  std::vector<std::size_t> brackets;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '(') brackets.push_back(at);
    if (letter == ')' && !brackets.empty()) brackets.pop_back();
    if (letter == ',' && brackets.empty())
      throw ExpressionError("a comma outside a function (decimals take a point)", at, 1);
    if (letter == '"' || letter > '~' || (letter < ' ' && letter != '\t'))
      throw ExpressionError("a character that has no meaning here", at, 1);
    const bool compares =
        text.substr(at, 2) == "==" ||
        (at > 0 && std::string_view("=<>!").find(text[at - 1]) != std::string_view::npos);
    if (letter == '=' && !compares) throw ExpressionError("a single = (compare with ==)", at, 1);
  }
  if (!brackets.empty())
    throw ExpressionError("a bracket that is never closed", brackets.back(), 1);
}

// max() or min(). The result is NaN if any argument is NaN, whatever their order.
template <bool kLargest>
double extreme(const double* values, int count) {
  double best = values[0];
  for (const double value : std::span(values, count))
    best = std::isnan(value) || (kLargest ? value > best : value < best) ? value : best;
  return best;
}

ExpressionError translated(const mu::ParserError& error, std::string_view text,
                           std::span<const char* const> variables) {
  const std::string token = error.GetToken().substr(0, error.GetToken().find(' '));
  const std::size_t at = std::min<std::size_t>(std::max(0, error.GetPos()), text.size() - 1);
  switch (error.GetCode()) {
    case mu::ecUNASSIGNABLE_TOKEN:
      return {fmt::format("unknown name {} (there are {})", in_quotes(token),
                          fmt::join(variables, ", ")),
              at, token.size()};
    case mu::ecUNEXPECTED_EOF: return {"the expression ends too soon", text.size() - 1, 1};
    case mu::ecTOO_FEW_PARAMS: return {fmt::format("too few values for {}", token), at, 1};
    case mu::ecTOO_MANY_PARAMS: return {fmt::format("too many values for {}", token), at, 1};
    default: break;
  }
  // muparser gives the place of a token's beginning for some faults, and of its end for others.
  const std::size_t first = token.empty() ? at : std::min(at, text.rfind(token, at));
  return {token.empty() ? "something is missing or out of place"
                        : in_quotes(token) + " is out of place",
          first, std::max<std::size_t>(1, token.size())};
}

}  // namespace

Expression::Expression(std::string_view typed, std::span<const char* const> variables)
    : parser_(std::make_unique<mu::Parser>()), values_(variables.size()), used_(variables.size()) {
  check_spelling(typed);
  std::string text = lower_case(typed);
  // The space keeps every later column where it was.
  for (auto at = text.find("**"); at != std::string::npos; at = text.find("**", at + 2))
    text.replace(at, 2, "^ ");
  try {
    // Folding constants would change how sums round.
    parser_->EnableOptimizer(false);
    parser_->DefineFun("hypot", +[](double x, double y) { return std::hypot(x, y); });
    parser_->DefineFun("pow", +[](double x, double y) { return std::pow(x, y); });
    parser_->DefineFun("mod", +[](double x, double y) { return std::fmod(x, y); });
    parser_->DefineOprt(
        "%", +[](double x, double y) { return x - y * std::floor(x / y); }, mu::prMUL_DIV);
    parser_->DefineFun("floor", +[](double x) { return std::floor(x); });
    parser_->DefineFun("ceil", +[](double x) { return std::ceil(x); });
    parser_->DefineFun("max", extreme<true>);
    parser_->DefineFun("min", extreme<false>);
    for (std::size_t index = 0; index < variables.size(); ++index)
      parser_->DefineVar(variables[index], &values_[index]);
    parser_->SetExpr(text);
    parser_->Eval();
    for (const auto& [name, address] : parser_->GetUsedVar())
      used_[address - values_.data()] = true;
  } catch (const mu::ParserError& error) {
    throw translated(error, text, variables);
  }
}

Expression::~Expression() = default;

double Expression::evaluate() const {
  return parser_->Eval();
}

}  // namespace pathscope
