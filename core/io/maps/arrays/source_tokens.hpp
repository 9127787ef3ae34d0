// A tokenizer for source code, just precise enough to find lists in it. One set of rules serves
// Python, JavaScript, JSON, C, Java, C# and MATLAB.
#pragma once

#include <string_view>

namespace pathscope {

// Whether the byte can be part of a name or a number. Every byte beyond ASCII can.
inline bool is_word_letter(char letter) {
  const auto within = [&](char first, char last) { return letter >= first && letter <= last; };
  return within('0', '9') || within('a', 'z') || within('A', 'Z') || letter == '_' ||
         letter == '.' || (letter & 0x80) != 0;
}

struct SourceToken {
  // Assign is = or :. A Quoted token's text is what stands between its quotes.
  enum class Kind { End, Word, Quoted, Open, Close, Comma, Semicolon, Assign, Other };

  Kind kind = Kind::End;
  std::string_view text = {};
  int line = 0;
  std::size_t offset = 0;
  std::string_view after = {};  // for Open: the word or the ] that stands right before it
};

class SourceTokens {
 public:
  explicit SourceTokens(std::string_view text, std::size_t offset = 0, int line = 1)
      : text_(text), at_(offset), line_(line) {}

  SourceToken next();
  std::size_t offset() const { return at_; }

 private:
  SourceToken next_of_any_kind();
  std::string_view take(std::size_t count);
  std::size_t comment_length(std::string_view rest) const;
  std::string_view take_quoted();
  std::size_t word_length(std::string_view rest) const;

  std::string_view text_;
  std::size_t at_;
  int line_;
  std::string_view last_;  // the previous word or closing bracket, if no space follows it
};

}  // namespace pathscope
