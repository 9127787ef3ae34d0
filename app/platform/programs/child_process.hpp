// Runs another program, without a shell, and leaves none of its processes behind.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/progress.hpp"

namespace pathscope {

struct ChildRequest {
  std::vector<std::string> command;
  std::string input_file;  // its standard input
  double seconds;          // the time limit, after which it is stopped
  // Called with each piece of standard output as it arrives, and often with an empty piece while
  // there is none. If it throws, the program is stopped.
  std::function<void(std::string_view)> on_output;
};

struct ChildEnd {
  enum class How { Exited, Crashed, TimedOut };

  How how;
  int code = 0;  // its exit status, or the signal that ended it
};

// Runs the program to its end. `errors` receives the last 2,000 bytes of its standard error. Throws
// InputError if the program cannot be started.
ChildEnd run_child(const ChildRequest& request, std::string& errors, Progress* progress);

// Describes the code of a ChildEnd that is Crashed, such as "Segmentation fault".
std::string crash_name(int code);

}  // namespace pathscope
