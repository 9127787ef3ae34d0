#include "io/maps/arrays/source_tokens.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace pathscope {

std::string_view SourceTokens::take(std::size_t count) {
  const std::string_view taken = text_.substr(at_, count);
  for (const std::size_t end = at_ + taken.size(); at_ < end; ++at_)
    line_ += text_[at_] == '\n' || (text_[at_] == '\r' && text_.substr(at_ + 1, 1) != "\n");
  return taken;
}

// The length of the comment that `rest` begins with, or 0. A space counts as a comment of length 1.
std::size_t SourceTokens::comment_length(std::string_view rest) const {
  if (rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\r' || rest[0] == '\n') return 1;
  if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size()) + 2;
  if (rest[0] == '#') return std::min(rest.find_first_of("\r\n"), rest.size());
  if (rest[0] != '%' && !rest.starts_with("//")) return 0;
  // These are operators too. Then the line may go on to close a bracket.
  const std::string_view line = rest.substr(0, rest.substr(0, 1000).find_first_of("\r\n"));
  int depth = 0;
  for (const char letter : line.substr(0, 1000))
    depth += (letter == '(' || letter == '[' || letter == '{') -
             (letter == ')' || letter == ']' || letter == '}');
  return depth == 0 ? std::min(line.find_first_of("\r\n"), line.size()) : 0;
}

std::string_view SourceTokens::take_quoted() {
  const std::string_view rest = text_.substr(at_);
  const bool is_triple = rest.starts_with(R"(""")") || rest.starts_with("'''");
  const std::string_view quote = take(is_triple ? 3 : 1);
  std::size_t end = quote.size();
  while (end < rest.size() && !rest.substr(end).starts_with(quote) &&
         (is_triple || quote == "`" || rest[end] != '\n'))
    end += rest[end] == '\\' ? 2 : 1;
  const std::string_view inner = take(end - quote.size());
  take(quote.size());
  return inner;
}

std::size_t SourceTokens::word_length(std::string_view rest) const {
  for (const std::string_view infinity : {"float('inf')", "float(\"inf\")"}) {
    if (rest.starts_with(infinity)) return infinity.size();
  }
  std::size_t length =
      rest[0] == '-' && last_.empty() && rest.size() > 1 && is_word_letter(rest[1]) ? 1 : 0;
  const bool is_number = rest[length] >= '0' && rest[length] <= '9';
  const auto is_exponent_sign = [&] {
    return is_number && (rest[length] == '+' || rest[length] == '-') &&
           (rest[length - 1] == 'e' || rest[length - 1] == 'E');
  };
  while (length < rest.size() && (is_word_letter(rest[length]) || is_exponent_sign())) ++length;
  return length;
}

// NumPy 2 prints each cell of a list with its type, as np.int64(0).
SourceToken SourceTokens::next() {
  SourceToken token = next_of_any_kind();
  if (token.kind != SourceToken::Kind::Word || !token.text.starts_with("np.")) return token;
  SourceTokens ahead = *this;
  if (ahead.next_of_any_kind().text != "(") return token;
  const SourceToken value = ahead.next_of_any_kind();
  const bool is_single =
      value.kind == SourceToken::Kind::Word || value.kind == SourceToken::Kind::Quoted;
  if (!is_single || ahead.next_of_any_kind().text != ")") return token;
  *this = ahead;
  return value;
}

SourceToken SourceTokens::next_of_any_kind() {
  using enum SourceToken::Kind;
  while (at_ < text_.size()) {
    const std::size_t length = comment_length(text_.substr(at_));
    if (length == 0) break;
    take(length);
    last_ = {};
  }
  SourceToken token = {End, {}, line_, at_, last_};
  if (at_ == text_.size()) return token;
  const char first = text_[at_];
  const auto is_in = [&](std::string_view letters) { return contains(letters, first); };
  // After a bracket, MATLAB's apostrophe is an operator.
  if (is_in("\"'`") && (first != '\'' || last_.empty())) {
    std::tie(token.kind, token.text) = std::pair(Quoted, take_quoted());
  } else if (const std::size_t length = word_length(text_.substr(at_)); length > 0) {
    std::tie(token.kind, token.text) = std::pair(Word, take(length));
  } else {
    token.kind = is_in("([{")   ? Open
                 : is_in(")]}") ? Close
                 : is_in(",")   ? Comma
                 : is_in(";")   ? Semicolon
                 : is_in("=:")  ? Assign
                                : Other;
    token.text = take(1);
  }
  last_ = token.kind == Word || token.kind == Close ? token.text : std::string_view();
  return token;
}

}  // namespace pathscope
