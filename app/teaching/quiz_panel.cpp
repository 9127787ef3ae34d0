// The right-hand side during a quiz. Its list of open nodes does not give the order away.
#include <fmt/format.h>

#include "teaching/homework/worksheet_rules.hpp"
#include "teaching/quiz_state.hpp"
#include "teaching/teaching_panels.hpp"
#include "views/search/exhibits/search_exhibits.hpp"
#include "views/search/search_view.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {
namespace {

// Gives the node that was clicked, if one was.
std::optional<NodeId> pick_candidate(const Ui& ui, const Replay& replay,
                                     const std::vector<Event>& open) {
  const ShortTable candidates = candidate_table(replay, open);
  heading(ui, candidates.title);
  std::vector<Column> columns;
  columns.reserve(candidates.headings.size());
  for (const std::string& name : candidates.headings) columns.push_back({name});
  columns.front() = {"Node", 2, false};
  std::optional<NodeId> picked;
  const TableWidget table(ui, "candidates", columns);
  table.rows(static_cast<int>(open.size()), [&](int row) {
    if (table.select(fmt::format("candidate {}", row), false)) picked = open[row].node;
    if (ImGui::IsItemHovered()) ui.named = {candidates.rows[row].cells.front()};
    table.cells(candidates.rows[row].cells);
  });
  return picked;
}

}  // namespace

Caption quiz_caption(const Quiz& quiz, SearchView& view) {
  const Run* run = view.pane().run();
  const std::string score = fmt::format("Score: {} of {}", quiz.right(), quiz.asked());
  if (run == nullptr || !why_no_quiz(*run).empty())
    return {"No quiz", run != nullptr ? why_no_quiz(*run) : view.failure()};
  if (!run->is_finished || !view.pane().current())
    return {"Planning…", "The quiz begins when the search has ended."};
  if (!quiz.question())
    return {"Done. " + score,
            run->verdict.headline() +
                ". Home starts again and clears this result, so save it first if you need it."};
  const char* lane = run->algorithm().lanes[quiz.question()->expansion.lane];
  const std::string ask = fmt::format("Click the node that is expanded next{}{}.",
                                      lane != nullptr ? ", " : "", lane != nullptr ? lane : "");
  if (!quiz.answer()) return {"Which node is next?", ask};
  return {fmt::format("{} {}", quiz.missed() ? "Not that one." : "Right.", score),
          fmt::format("{} {}", quiz.answer()->sentence,
                      quiz.missed() ? "Click a right answer to go on." : ask)};
}

Colour quiz_colour(const Ui& ui, const Quiz& quiz) {
  return !quiz.answer() ? ui.theme.text : quiz.missed() ? ui.theme.bad : ui.theme.good;
}

bool quiz_panel(const Ui& ui, Quiz& quiz, SearchView& view) {
  const Caption caption = quiz_caption(quiz, view);
  title(ui, caption.headline, quiz_colour(ui, quiz));
  at_least(ui.px(104), [&] { sentence(ui, caption.sentence); });
  action_button(ui, "save-quiz");
  if (button(ui, "End the quiz", false, room_across())) return false;
  if (!quiz.question()) return true;
  const Run& run = *view.pane().run();
  const AlgorithmInfo& algorithm = run.algorithm();
  note(ui, algorithm.summary);
  if (algorithm.open_list.taken == OpenListInfo::Taken::Newest)
    note(ui, fmt::format("{} The first neighbour goes on top.",
                         worksheet_of(run.scene).neighbour_order(run)));
  if (const std::string phase = run.log.annotations.phase_at(view.playback.step()); !phase.empty())
    text(ui, "This round has the " + phase + ".");
  if (const auto at = pick_candidate(ui, *view.pane().replay(), quiz.question()->open))
    quiz.guess(view, *at);
  return true;
}

}  // namespace pathscope
