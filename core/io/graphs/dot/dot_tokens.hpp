// The tokenizer for Graphviz's DOT language.
#pragma once

#include <string>
#include <string_view>

namespace pathscope {

class DotTokens {
 public:
  struct Token {
    enum class Kind { Word, Quoted, Sign, End };
    Kind kind = Kind::End;
    std::string text;
    int line = 1;

    bool is_name() const { return kind == Kind::Word || kind == Kind::Quoted; }
    // Whether the token is this sign or keyword, in any letter case. A quoted token never is.
    bool is(std::string_view wanted) const;
  };

  // All of these throw InputError with the line.
  explicit DotTokens(std::string_view text) : text_(text) { take(); }

  const Token& peek() const { return next_; }
  Token take();
  bool take_if(std::string_view wanted);
  void expect(std::string_view wanted);
  std::string take_name();
  [[noreturn]] void reject(std::string_view wanted) const;

 private:
  void skip(std::size_t letters);
  void skip_blanks_and_comments();
  std::string quoted();
  std::string bracketed();

  std::string_view text_;
  int line_ = 1;
  Token next_;
};

}  // namespace pathscope
