
#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "teaching/lessons/results.hpp"
#include "teaching/lessons/task.hpp"
#include "views/headless_renderer.hpp"

namespace pathscope {

namespace {

// A task must be open on its page, and solved by its own solution.
std::string why_task_fails(const Page& page, const Json& results) {
  if (why_unsolved(*page.task, results).empty())
    return "its task is solved before anything is done";
  ViewState solved = page.view_state;
  solved.scene = page.task->solution;
  HeadlessRenderer renderer(solved, false, nullptr);
  const std::string why = why_unsolved(*page.task, renderer.workbench.view().results());
  return why.empty() ? "" : "its task's solution misses the goal. " + why;
}

}  // namespace

int check_command(const Options& options, const Console& console) {
  const Lesson lesson = lesson_in(load(options.file), options.file);
  int stated = 0;
  int untrue = 0;
  Json pages = Json::list();
  for (const Page& page : lesson.pages) {
    Json results = Json::object();
    std::vector<std::string> faults;
    try {
      HeadlessRenderer renderer(page.view_state, false, nullptr);
      results = renderer.workbench.view().results();
      for (const Json& result : page.results.members())
        faults.push_back(why_untrue(result, results));
      if (page.task) faults.push_back(why_task_fails(page, results));
      std::erase(faults, "");
    } catch (const InputError& error) {
      faults = {fmt::format("it cannot run: {}", error.what())};
    }
    stated += static_cast<int>(page.results.members().size());
    untrue += static_cast<int>(faults.size());
    pages.add(
        Json::object().add("title", page.title).add("faults", faults).add("results", results));
    if (!options.json)
      console.out << fmt::format("Page {}, {}: {}\n", pages.items().size(), page.title,
                                 faults.empty() ? "holds" : join(faults, "; "));
  }
  console.out << (options.json ? Json::object().add("holds", untrue == 0).add("pages", pages).dump()
                               : fmt::format("{} checked, {}.\n", counted(stated, "result"),
                                             counted(untrue, "fault")));
  return untrue == 0 ? kExitDone : kExitFailed;
}

}  // namespace pathscope
