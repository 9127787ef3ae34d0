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
  Workspace* workspace = nullptr;  // to use again; otherwise it has its own
  // One of these at the most: who listens, or the bytes that its own recording may take.
  Observer* observer = nullptr;
  std::optional<std::size_t> recording_budget = {};
  bool annotates = true;
};

// Making one takes step 0, which opens the start.
class SearchSession {
 public:
  // On a map. The planner must outlive the session, and both cells must be free. `space` replaces
  // the planner's own; it must have the map's cells for its nodes.
  SearchSession(const PreparedMap& planner, Cell start, Cell goal,
                const SessionOptions& options = {}, std::unique_ptr<Space> space = nullptr);
  // On a space that lies on no map. Throws InputError if the settings cannot serve it.
  SearchSession(std::unique_ptr<Space> space, const PaneSettings& settings,
                const SessionOptions& options = {}, const NodePositions& positions = {});
  SearchSession(const SearchSession&) = delete;

  void step(std::uint64_t steps) { limit_ ? step_within_limit(steps) : search_->advance(steps); }
  // As many steps as make a short slice of work, after which it reports to `progress`.
  void step_slice(Progress* progress);
  // Runs to the end, and gives the outcome away.
  Outcome finish(Progress* progress = nullptr);

  bool done() const { return search_->done(); }
  const Outcome& outcome() const { return search_->outcome(); }
  Search& search() { return *search_; }
  Space& space() { return *space_; }
  // Where a node on a map lies.
  Point place_of(NodeId node) const;
  const AlgorithmInfo& algorithm() const { return algorithm_; }
  const Ordering& ordering() const { return ordering_; }

  // These need a recording.
  const Log& log() const { return recording_->log; }
  // A copy, with the names of the nodes so far.
  Log named_log() const;
  // At the latest step.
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
                const SessionOptions& options);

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
