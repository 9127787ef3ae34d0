#include "shell/messages.hpp"

#include "platform/jobs/executor.hpp"
#include "platform/web_page.hpp"

namespace pathscope {

void Messages::announce(std::string news) {
  news_ = without_inner_folders(std::move(news));
  news_age_ = {};
  fresh_ = true;
}

std::string Messages::news() const {
  constexpr double kSeconds = 6;
  return news_age_.seconds() < kSeconds ? news_ : "";
}

bool Messages::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::exception&) {
    error = describe_exception();
  }
  return false;
}

void Messages::follow(Executor& executor) {
  for (Notice& notice : executor.take_notices()) {
    if (notice.interrupts) {
      error += (error.empty() ? "" : " ") + notice.text;
    } else {
      announce(std::move(notice.text));
    }
  }
  fresh_ = false;
  is_shown_ = !news().empty();
}

}  // namespace pathscope
