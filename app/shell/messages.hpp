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

  // A line for the status bar, which lasts a few seconds.
  void announce(std::string news);
  std::string news() const;
  // Whether announce() was called since the last follow(), so that another frame is needed.
  bool has_fresh_news() const { return fresh_; }

  // Call it once a frame. It turns the notices of jobs into errors or news.
  void follow(Executor& executor);
  // Calls `work`. If that throws, shows the error and returns false.
  bool attempt(const std::function<void()>& work);

 private:
  std::string news_;
  Stopwatch news_age_;
  bool fresh_ = false;
};

}  // namespace pathscope
