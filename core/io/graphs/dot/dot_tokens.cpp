#include "io/graphs/dot/dot_tokens.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/maps/arrays/source_tokens.hpp"

namespace pathscope {

bool DotTokens::Token::is(std::string_view wanted) const {
  return kind != Kind::Quoted && text.size() == wanted.size() && lower_case(text) == wanted;
}

void DotTokens::skip(std::size_t letters) {
  letters = std::min(letters, text_.size());
  for (std::size_t at = 0; at < letters; ++at)
    line_ += text_[at] == '\n' || (text_[at] == '\r' && text_.substr(at + 1, 1) != "\n");
  text_.remove_prefix(letters);
}

void DotTokens::skip_blanks_and_comments() {
  for (;;) {
    skip(text_.find_first_not_of(" \t\r\n"));
    if (text_.starts_with("//") || text_.starts_with('#')) {
      skip(text_.find_first_of("\r\n"));
    } else if (text_.starts_with("/*")) {
      if (text_.find("*/", 2) == std::string_view::npos)
        throw InputError("this comment is never closed", line_);
      skip(text_.find("*/", 2) + 2);
    } else {
      return;
    }
  }
}

std::string DotTokens::quoted() {
  std::string word;
  for (std::size_t at = 1; at < text_.size(); ++at) {
    if (text_[at] == '"') {
      skip(at + 1);
      return word;
    }
    const std::string_view pair = text_.substr(at, 2);
    if (pair == "\\\"") {
      word += text_[++at];
    } else if (pair == "\\\\") {
      word += pair;
      ++at;
    } else if (pair == "\\\n" || pair == "\\\r") {
      at += text_.substr(at + 1, 2) == "\r\n" ? 2 : 1;
    } else {
      word += text_[at];
    }
  }
  throw InputError("this quote is never closed", line_);
}

// The text of an HTML label, without its tags. A backslash in it is no escape.
std::string DotTokens::bracketed() {
  std::string word;
  int depth = 0;
  for (std::size_t at = 0; at < text_.size(); ++at) {
    if (depth == 1 && text_[at] != '<' && text_[at] != '>') {
      const bool is_name = text_.substr(at, 2) == "\\N";
      word.append(text_[at] == '\\' && !is_name ? 2 : 1, text_[at]);
    }
    const std::string tag = text_[at] == '<' ? lower_case(text_.substr(at, 4)) : "";
    if (depth == 1 && (tag.starts_with("<br") || tag == "</td")) word += ' ';
    depth += (text_[at] == '<') - (text_[at] == '>');
    if (depth > 0) continue;
    skip(at + 1);
    return word;
  }
  throw InputError("this < is never closed", line_);
}

DotTokens::Token DotTokens::take() {
  using enum Token::Kind;
  skip_blanks_and_comments();
  Token token = {End, "", line_};
  if (text_.starts_with('"') || text_.starts_with('<')) {
    token = {Quoted, text_[0] == '"' ? quoted() : bracketed(), token.line};
  } else if (!text_.empty()) {
    const bool is_edge = text_.starts_with("--") || text_.starts_with("->");
    token.kind = !is_edge && (is_word_letter(text_[0]) || text_[0] == '-') ? Word : Sign;
    std::size_t length = is_edge ? 2 : 1;
    while (token.kind == Word && length < text_.size() && is_word_letter(text_[length])) ++length;
    token.text = text_.substr(0, length);
    skip(length);
  }
  return std::exchange(next_, std::move(token));
}

bool DotTokens::take_if(std::string_view wanted) {
  if (!next_.is(wanted)) return false;
  take();
  return true;
}

void DotTokens::expect(std::string_view wanted) {
  if (!take_if(wanted)) reject(wanted);
}

std::string DotTokens::take_name() {
  if (!next_.is_name()) reject("a name");
  std::string name = take().text;
  while (take_if("+")) name += take().text;
  return name;
}

void DotTokens::reject(std::string_view wanted) const {
  throw InputError(
      fmt::format(
          "broken DOT: {} must come here, but {}", wanted,
          next_.kind == Token::Kind::End ? "the file ends" : "there is " + in_quotes(next_.text)),
      next_.line);
}

}  // namespace pathscope
