// Notices when files are saved.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "base/stopwatch.hpp"

namespace pathscope {

class FileWatch {
 public:
  // Names that are not files are allowed. A different list of names restarts the watch.
  void watch(const std::vector<std::string>& names);
  // Whether a file's time or size has changed. Checks the disk at most five times a second.
  bool has_changed();
  // Like has_changed(), but true only once for each change.
  bool take_change() { return has_changed() && std::exchange(has_changed_, false); }

 private:
  std::vector<std::pair<std::int64_t, std::uintmax_t>> times_and_sizes() const;

  std::vector<std::string> names_;
  std::vector<std::pair<std::int64_t, std::uintmax_t>> seen_;
  Stopwatch since_look_;
  bool has_changed_ = false;
};

}  // namespace pathscope
