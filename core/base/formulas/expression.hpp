// A formula that a user has typed. An object must not be shared between threads.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace mu {
class Parser;
}

namespace pathscope {

class ExpressionError : public InputError {
 public:
  ExpressionError(const std::string& cause, std::size_t first, std::size_t length)
      : InputError(cause + " at column " + std::to_string(first + 1)),
        first(first),
        length(length) {}

  // The part of the text that is at fault.
  std::size_t first;
  std::size_t length;
};

class Expression {
 public:
  // Throws ExpressionError. Letter case does not matter.
  Expression(std::string_view text, std::span<const char* const> variables);
  Expression(const Expression&) = delete;
  ~Expression();

  // `variable` is an index into the constructor's list of variables.
  bool uses(std::size_t variable) const { return used_[variable]; }
  double& operator[](std::size_t variable) { return values_[variable]; }

  // The result may be infinite or NaN.
  double evaluate() const;

 private:
  std::unique_ptr<mu::Parser> parser_;
  std::vector<double> values_;
  std::vector<bool> used_;
};

}  // namespace pathscope
