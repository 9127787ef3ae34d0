// One search under way, with all that it needs. The window, the command line and the installed
// Session all run their searches through it.
#pragma once

#include <memory>
#include <optional>

#include "catalog/maps/prepared_map.hpp"
#include "events/cursor.hpp"
#include "events/recorder.hpp"
#include "search/engine/search.hpp"

namespace pathscope {

struct SessionOptions {
  Workspace* workspace = nullptr;  // memory to reuse; if null, the session makes its own
  // Set at most one of these two: a listener, or the bytes that the session's own log may take.
  Observer* observer = nullptr;
  std::optional<std::size_t> recording_budget = {};
  bool annotates = true;
};

// The constructor takes step 0, which opens the start.
class SearchSession {
 public:
  // A search on a map. `planner` must outlive the session, and both cells must be free. `space`, if
  // given, replaces the usual one; its nodes must be the map's cells.
  SearchSession(const PreparedMap& planner, Cell start, Cell goal,
                const SessionOptions& options = {}, std::unique_ptr<Space> space = nullptr);
  // A search on a graph or a puzzle. Throws InputError if the settings cannot serve the space.
  SearchSession(std::unique_ptr<Space> space, const PaneSettings& settings,
                const SessionOptions& options = {}, const NodePositions& positions = {},
                const AlgorithmTables* prepared = nullptr);
  SearchSession(const SearchSession&) = delete;

  void step(std::uint64_t steps) { limit_ ? step_within_limit(steps) : search_->advance(steps); }
  // Takes a few thousand steps, and then reports to `progress`.
  void step_slice(Progress* progress);
  // Runs to the end, and moves the outcome out of the session.
  Outcome finish(Progress* progress = nullptr);

  bool done() const { return search_->done(); }
  const Outcome& outcome() const { return search_->outcome(); }
  Search& search() { return *search_; }
  Space& space() { return *space_; }
  // Where a node on a map lies.
  Point place_of(NodeId node) const;
  const AlgorithmInfo& algorithm() const { return algorithm_; }
  const Ordering& ordering() const { return ordering_; }

  // The methods below need SessionOptions::recording_budget.
  const Log& log() const { return recording_->log; }
  // A copy of the log, with the names of the nodes so far.
  Log named_log() const;
  // A cursor at the end of the log.
  const Cursor& cursor();

 private:
  struct Recording {
    Recording(const NodePositions& positions, const SessionOptions& options)
        : log(positions), recorder(log, *options.recording_budget, options.annotates) {}

    Log log;
    Recorder recorder;
    std::optional<Cursor> cursor;
  };

  void step_within_limit(std::uint64_t steps);
  Problem begin(const PaneSettings& settings, const NodePositions& positions,
                const AlgorithmTables* prepared, const SessionOptions& options);

  const AlgorithmInfo& algorithm_;
  std::unique_ptr<const PaneSettings> own_settings_;
  Ordering ordering_;
  std::optional<MapQuery> map_;
  std::unique_ptr<Space> space_;
  std::unique_ptr<Workspace> own_workspace_;
  std::unique_ptr<Recording> recording_;
  std::unique_ptr<Search> search_;
  std::optional<Space::Limit> limit_;
};

}  // namespace pathscope
