// The lessons and examples that come with the program, each with a thumbnail.
#pragma once

#include "platform/jobs/job.hpp"
#include "teaching/lessons/course_progress.hpp"
#include "views/common/view_state.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

class Model;

class Gallery {
 public:
  explicit Gallery(Executor& executor) : drawing_(executor, OnFailure::Mention) {}

  void show(const Ui& ui, Model& model);

  struct Item {
    std::string name;  // for FileJobs::open(), as "lesson:terrain"
    std::string title;
    std::string summary;
    int shelf;  // the tab: 0 for a lesson, 1 + Mode for an example
    ViewState view_state;
    std::string part = {};  // the heading that a lesson is listed under
    Raster thumbnail = {};
    const Theme* drawn_in = nullptr;
  };

 private:
  void draw_next_thumbnail(const Ui& ui, Model& model);
  void offer_to_go_on(const Ui& ui, Model& model);
  bool card_of(const Ui& ui, const Item& item, Vec size, const LessonRecord* record);

  std::vector<Item> items_;
  int shelf_ = 0;
  bool sure_of_forgetting_ = false;
  Job<Raster> drawing_;
  Item* being_drawn_ = nullptr;
};

}  // namespace pathscope
