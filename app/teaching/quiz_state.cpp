#include "teaching/quiz_state.hpp"

#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

NodeKey key_of_guess(const Guess& guess, const NodePositions& positions) {
  if (const auto* node = std::get_if<NodeId>(&guess)) return positions.key(*node);
  if (const auto* place = std::get_if<Point>(&guess)) return cell_at(*place);
  return std::get<NodeKey>(guess);
}

}  // namespace

Scene quizzed_scene(const Scene& scene, std::size_t pane) {
  Scene quizzed = scene_of_pane(scene, pane);
  // These make no difference to the search.
  quizzed.mode = Mode::Search;
  quizzed.title = quizzed.note = "";
  quizzed.world().decor = {};
  return quizzed;
}

void Quiz::follow(SearchView& view) {
  Pane& pane = view.pane();
  if (!pane.finished_run() || !pane.current() || pane.seeking() ||
      !why_no_quiz(*pane.run()).empty())
    return question_.reset();
  if (run_.lock() != pane.shared_run()) {
    run_ = pane.shared_run();
    question_.reset();
    if (asked() > 0) return view.seek(progress_.step);
  }
  const int before = pane.replay()->step();
  if (progress_.step == before && question_) return;
  if (missed()) answer_.reset();
  if (is_done_ && before == 0) {
    progress_.guesses.clear();
    answer_.reset();
  }
  question_ = next_question(*pane.replay());
  is_done_ = !question_;
  progress_.step = pane.replay()->step();
  if (progress_.step != before) view.seek(progress_.step);
}

void Quiz::guess(SearchView& view, const Guess& at) {
  follow(view);
  if (!question_) return;
  answer_ = judge_guess(*view.pane().replay(), *question_, at);
  progress_.guesses.insert(
      {question_->step, {key_of_guess(at, view.pane().run()->log.positions()), answer_->right}});
  if (answer_->right) view.seek(question_->step);
}

int Quiz::right() const {
  return static_cast<int>(std::ranges::count_if(
      progress_.guesses, [](const auto& guess) { return guess.second.is_right; }));
}

QuizResult Quiz::result(std::string name) const {
  QuizResult result = {std::move(name), {}};
  const std::shared_ptr<const Run> run = run_.lock();
  if (!run || progress_.guesses.empty()) return result;
  const Log& log = run->log;
  for (EventId id = 1; id <= log.end_of(progress_.guesses.rbegin()->first); ++id) {
    if (!log.record(id).is_expansion()) continue;
    result.steps.push_back({log.positions().key(log.event(id).node)});
    if (const auto guess = progress_.guesses.find(log.step_of(id));
        guess != progress_.guesses.end())
      result.steps.back().guess = guess->second.node;
  }
  return result;
}

}  // namespace pathscope
