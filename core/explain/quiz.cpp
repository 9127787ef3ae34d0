#include "explain/quiz.hpp"

#include <fmt/format.h>

#include "explain/narration.hpp"

namespace pathscope {
namespace {

bool holds_node(const std::vector<Event>& events, NodeId node) {
  return std::ranges::count(events, node, &Event::node) > 0;
}

bool is_stack(const Run& run) {
  return run.prepared->open_list().taken == OpenListInfo::Taken::Newest;
}

EventId next_expansion(const Replay& replay) {
  const Log& log = replay.run().log;
  EventId next = log.end_of(replay.step()) + 1;
  while (next <= log.size() && !log.record(next).is_expansion()) ++next;
  return next <= log.size() ? next : kNoEvent;
}

// Why a place that is not open cannot be next.
std::string why_not_open(const Replay& replay, Lane lane, const NodeKey& key) {
  const Run& run = replay.run();
  const NodePositions& positions = run.log.positions();
  if (run.prepared->is_wall(key)) return key.text() + " is a wall.";
  if (positions.names.is_tree() || (key.cell && !positions.are_all_cells()))
    return "No open node is there.";
  const NodeId node = positions.find(key);
  const EventId latest = replay.cursor().latest(lane, node);
  if (latest != kNoEvent && run.log.record(latest).is_expansion())
    return fmt::format("{} is closed: it was expanded at step {}.", key.text(),
                       run.log.step_of(latest));
  if (replay.cursor().latest(1 - lane, node) != kNoEvent)
    return key.text() + " belongs to the other search, and it is not that one's turn.";
  return key.text() + (latest == kNoEvent ? " is not open yet" : " is not open now") +
         ", and only an open node can be expanded.";
}

// The open node that is meant, or null. Of several in one place, a right one.
const Event* picked_by(const Guess& guess, const Question& question,
                       const NodePositions& positions) {
  const auto distance = [&](const Event& event) -> double {
    constexpr double kMiss = 1;
    if (const auto* node = std::get_if<NodeId>(&guess)) return event.node == *node ? 0 : kMiss;
    if (const auto* key = std::get_if<NodeKey>(&guess))
      return positions.key(event.node) == *key ? 0 : kMiss;
    const Point place = positions.point(event.node);
    if (positions.is_cell(positions.state(event.node)))
      return cell_at(place) == cell_at(std::get<Point>(guess)) ? 0 : kMiss;
    return glm::distance(place, std::get<Point>(guess));
  };
  const auto nearest = std::ranges::min_element(question.open, {}, [&](const Event& event) {
    return std::pair(distance(event), !holds_node(question.right, event.node));
  });
  return distance(*nearest) < 1 ? &*nearest : nullptr;
}

}  // namespace

std::string why_no_quiz(const Run& run) {
  const char* reason = run.algorithm().why_no_quiz;
  return reason != nullptr ? reason : "";
}

std::vector<Event> candidates_at(const Replay& replay) {
  const Log& log = replay.run().log;
  const EventId next = next_expansion(replay);
  std::vector<Event> open;
  for (const EventId id : replay.cursor().open_events()) {
    if (next != kNoEvent && log.record(id).lane == log.record(next).lane)
      open.push_back(log.event(id));
  }
  std::ranges::sort(open, {}, [&](const Event& event) {
    return std::pair(log.positions().state(event.node), event.node);
  });
  return open;
}

std::optional<Question> next_question(Replay& replay) {
  const Log& log = replay.run().log;
  const EventId next = next_expansion(replay);
  if (next == kNoEvent) return std::nullopt;
  replay.seek(log.step_of(next) - 1);
  Question question = {log.step_of(next), log.event(next), candidates_at(replay), {}};
  // Square roots are rounded, so keys that are equal on paper may differ by this much.
  constexpr Cost kRounding = kUnitCost / 100'000;
  const Ordering& ordering = replay.run().ordering();
  Cost lowest = Cost{1} << 62;
  for (const Event& event : question.open)
    lowest = std::min(lowest, ordering.key(event.g, event.h));
  for (const Event& event : question.open) {
    const bool ties =
        !is_stack(replay.run()) && ordering.key(event.g, event.h) <= lowest + kRounding;
    if (ties || event.node == question.expansion.node) question.right.push_back(event);
  }
  // A new phase of a hierarchy opens and expands its first node within one step.
  if (holds_node(question.open, question.expansion.node)) return question;
  replay.seek(question.step);
  return next_question(replay);
}

Answer judge_guess(const Replay& replay, const Question& question, const Guess& guess) {
  const NodePositions& positions = replay.run().log.positions();
  const auto at = [&](const Event& event) { return positions.name(event.node); };

  const Event taken = *std::ranges::find(question.right, question.expansion.node, &Event::node);
  const std::string truth =
      fmt::format("{} is next, with {}.", at(taken), score_text(replay.run(), taken));
  const Event* picked = picked_by(guess, question, positions);
  if (picked == nullptr) {
    const NodeKey key = std::holds_alternative<Point>(guess)
                            ? NodeKey(cell_at(std::get<Point>(guess)))
                            : std::get<NodeKey>(guess);
    return {false, fmt::format("{} {}", why_not_open(replay, taken.lane, key), truth)};
  }
  if (is_stack(replay.run())) {
    if (picked->node == taken.node)
      return {true, fmt::format("{} is on top of the stack.", at(taken))};
    return {false, fmt::format("{} lies deeper in the stack: {} was put on after it, and is next.",
                               at(*picked), at(taken))};
  }
  const std::string has = fmt::format("{} has {}", at(*picked), score_text(replay.run(), *picked));
  if (!holds_node(question.right, picked->node))
    return {false, fmt::format("{}, which is not the lowest. {}", has, truth)};
  if (picked->node == taken.node)
    return {true, has + (question.right.size() > 1 ? ", and none is lower." : ", the lowest.")};
  return {true, fmt::format("{}, and none is lower. But the search broke the tie another way: it "
                            "expanded {}, not {}, and the quiz goes on from there.",
                            has, at(taken), at(*picked))};
}

}  // namespace pathscope
