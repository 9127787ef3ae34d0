// What the program has to tell the user.
#pragma once

#include <functional>
#include <string>

#include "base/stopwatch.hpp"

namespace pathscope {

class Executor;

class Messages {
 public:
  std::string error;  // shown over any dialog until it is dismissed

  // A line over the map, which lasts a few seconds.
  void announce(std::string news);
  std::string news() const;
  // Whether announce() was called since the last follow(), so that another frame is needed.
  bool has_fresh_news() const { return fresh_; }

  // Whether news that the last frame showed has grown old, so that another frame is needed.
  bool has_stale_news() const { return is_shown_ && news().empty(); }
  // Call it once a frame. It turns the notices of jobs into errors or news.
  void follow(Executor& executor);
  // Calls `work`. If that throws, shows the error and returns false.
  bool attempt(const std::function<void()>& work);

 private:
  std::string news_;
  Stopwatch news_age_;
  bool fresh_ = false;
  bool is_shown_ = false;
};

}  // namespace pathscope
