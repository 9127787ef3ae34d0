#include "core/searches/catalog_properties.hpp"

#include "events/open_order.hpp"
#include "explain/narration.hpp"
#include "support/check.hpp"

namespace pathscope {

void check_runs_agree(const Run& run, SearchSession& session, Random& random) {
  while (!session.done()) session.step(random.between(1, 9));
  REQUIRE(session.outcome() == run.outcome);
  if (!run.algorithm().samples())
    REQUIRE(run.log.expansions_until(run.log.last_step()) == run.outcome.expanded);
  REQUIRE(run.log.checks_until(run.log.last_step()).checks == run.outcome.sight_checks);
  EventId id = 0;
  for (int step = 0; run.first_notes->covers(step); ++step) {
    for (const SubStep& sub_step : run.first_notes->sub_steps(step)) {
      // Changes in bulk have no line of their own.
      REQUIRE(sub_step.applied >= id + is_change(sub_step.event.kind));
      id = sub_step.applied;
      if (is_change(sub_step.event.kind)) REQUIRE(sub_step.event == run.log.event(id));
    }
    REQUIRE(id == run.log.end_of(step));
  }
}

void check_seeking(const std::shared_ptr<const Run>& run, Random& random) {
  Replay replay(run);
  const Log& log = replay.run().log;
  for (int jump = 0; jump < 6; ++jump) {
    replay.seek(random.between(0, replay.last_step()));
    std::map<std::pair<Lane, NodeId>, EventId> latest;
    for (EventId id = 1; id <= log.end_of(replay.step()); ++id)
      latest[{log.event(id).lane, log.event(id).node}] = id;
    std::vector<EventId> open;
    for (Lane lane = 0; lane < kLanes; ++lane) {
      for (NodeId node = 0; node < log.node_count; ++node) {
        const EventId id = latest[{lane, node}];
        REQUIRE(replay.cursor().latest(lane, node) == id);
        if (id != kNoEvent && log.record(id).is_open()) open.push_back(id);
      }
    }
    std::ranges::sort(open);
    REQUIRE(replay.cursor().open_events() == open);
  }
}

void check_open_order(const std::shared_ptr<const Run>& run) {
  Replay replay(run);
  const Ordering& ordering = replay.run().ordering();
  const OpenListInfo& list = replay.run().prepared->open_list();
  for (int step = 1; step <= replay.last_step(); ++step) {
    replay.seek(step);
    if (replay.expansion() == kNoEvent) continue;
    const EventId before = replay.run().log.end_of(step - 1);
    const Event next = replay.run().log.event(before + 1);
    std::vector<EventId> open;
    replay.look_back(before, [&](const Cursor& cursor) {
      open = open_in_order(cursor, list, ordering, next.lane);
    });
    // A sweep passes over the nodes above its limit.
    const auto passed =
        list.own_order == nullptr
            ? 0
            : std::ranges::count(replay.sub_steps(), EventKind::Deferred,
                                 [](const SubStep& sub_step) { return sub_step.event.kind; });
    REQUIRE(replay.run().log.event(open.at(passed % open.size())).node == next.node);
  }
}

void check_sentences(const std::shared_ptr<const Run>& run) {
  Replay replay(run);
  std::vector<std::string> sentences;
  while (!replay.at_end()) {
    REQUIRE_FALSE(replay.move_line(+1));
    const Narration narration = narrate(replay);
    REQUIRE_MESSAGE(narration.line >= 0, narration.sentence);
    REQUIRE(narration.sentence.ends_with("."));
    sentences.push_back(narration.sentence);
  }
  for (; !sentences.empty(); sentences.pop_back(), replay.move_line(-1))
    REQUIRE(narrate(replay).sentence == sentences.back());
  for (int step = 0; step <= replay.last_step(); ++step) {
    replay.seek(step);
    REQUIRE(narrate(replay).line >= 0);
  }
}

}  // namespace pathscope
