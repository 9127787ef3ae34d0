// A lesson and its file. docs/lessons.md describes the format.
#pragma once

#include "io/json/json.hpp"
#include "views/common/view_state.hpp"

namespace pathscope {

struct Loaded;

// All texts of a page but its title are markup: see draw/text/markup.hpp.
struct PageQuestion {
  static constexpr std::size_t kMostChoices = 6;

  std::string text;
  std::vector<std::string> choices;  // at least two
  std::size_t answer = 0;
  std::string explanation;
};

// The student may change what the solution changes, and nothing else.
struct PageTask {
  std::string text;
  Json goal = Json::object();  // the results to reach, in the form of Page::results
  std::string explanation;
  Scene solution;
};

struct Page {
  std::string title;
  std::string text;
  ViewState view_state;
  Json results = Json::object();  // the results that the text states
  std::optional<PageQuestion> question = {};
  std::optional<PageTask> task = {};
};

struct Lesson {
  std::string title;
  std::string summary;
  std::vector<Page> pages;  // at least one
  std::string part = {};    // the course's part: its heading in the gallery
};

// Throws InputError with the line.
Lesson lesson_from_json(const Json& json);
Json lesson_to_json(const Lesson& lesson);

// The lesson in a loaded file. Throws InputError if the file is no lesson, or a faulty one.
Lesson lesson_in(const Loaded& loaded, const std::string& name);

}  // namespace pathscope
