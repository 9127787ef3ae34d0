#pragma once

#include <stdexcept>
#include <string>

#include <fmt/format.h>

namespace pathscope {

// Something that the user can put right: a bad file, flag or setting. The message names the cause.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, int line = 0)
      : std::runtime_error(cause), line_(line) {}

  // The same error with the file's name, and the line where known, in front.
  InputError in_file(const std::string& name) const {
    const std::string place = line_ > 0 ? name + ":" + std::to_string(line_) : name;
    return InputError(place + ": " + what());
  }

  InputError followed_by(const std::string& more) const { return InputError(what() + more, line_); }
  int line() const { return line_; }

 private:
  int line_;
};

// An InputError whose message is made by fmt::format().
template <class... Values>
InputError input_error(fmt::format_string<Values...> cause, Values&&... values) {
  return InputError(fmt::format(cause, std::forward<Values>(values)...));
}

// Calls `work`. An InputError, or a lack of memory, is thrown on with the file's name in front.
template <class Work>
auto naming_file(const std::string& name, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw error.in_file(name);
  } catch (const std::bad_alloc&) {
    throw InputError("there is not enough memory for it").in_file(name);
  }
}

}  // namespace pathscope
