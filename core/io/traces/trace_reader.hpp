// Posthoc's search traces, the same events as JSON Lines, and printed paths. A trace's views are
// never looked at.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>

#include "io/json/json.hpp"
#include "io/text/lines.hpp"
#include "io/traces/printed_path.hpp"
#include "world/scene.hpp"
#include "world/traces/cell_trace.hpp"

namespace pathscope {

// Takes the events one at a time, so that a long trace is never held as a tree.
class TraceReader {
 public:
  enum class Nodes { AreCells, GoByIds };
  explicit TraceReader(Nodes nodes = Nodes::AreCells) : by_ids_(nodes == Nodes::GoByIds) {}

  void take(const Json& event);
  // An event, a part of a path, or anything else that a program prints.
  void take_line(const Line& line);
  void take_lines(std::string_view text);

  // The program has ended, whether or not it has said so.
  void take_end() { search_.ends = true; }

  int expansions() const { return expansions_; }
  bool has_events() const { return !search_.events.empty(); }
  bool has_search() const { return has_events() || printed_.cells(); }
  // The search so far. Throws InputError if there is none.
  CellTrace search(const std::optional<DeclaredMethod>& declared = {}) const;
  // Whether it has refused an event whose node is no cell, and which could be read by its id.
  bool has_met_other_nodes() const { return has_met_other_nodes_; }

  // These are for Nodes::GoByIds. There a Cell only encodes a node's number: see number_in().
  struct Identity {
    std::string name;
    std::optional<Point> at;
  };
  static NodeId number_in(Cell cell) { return cell.y * kLongestSide + cell.x; }
  const std::vector<Identity>& identities() const { return identities_; }
  const CellTrace& events_so_far() const { return search_; }
  std::optional<Cell> start() const { return start_; }
  std::optional<Cell> goal() const { return goal_; }
  std::optional<Cell> ended_at() const { return ended_at_; }
  std::optional<double> g_at_end() const { return g_at_end_; }
  // The latest lines that were no events.
  const std::deque<std::string>& other_lines() const { return other_lines_; }

  // The file that an event of the type `map` has named, or empty.
  const std::string& map_file() const { return map_file_; }

 private:
  struct Known {
    Cell cell;
    std::optional<double> g = {};
    bool expanded = false;
  };

  Known& node_of(const Json& event);
  Known& node_by_id(const Json& event);
  Known* parent_of(const Json& event);
  void begin(const Json& event);
  void add(CellEvent::Type type, const Json& event);
  void expand(const Json& event);
  void end(const Json& event);

  CellTrace search_;
  std::unordered_map<std::string, Known> nodes_;
  std::optional<Cell> start_;
  std::optional<Cell> goal_;
  std::optional<Cell> last_expanded_;
  bool says_expanding_ = false;
  bool says_closing_ = false;
  bool by_ids_;
  int expansions_ = 0;
  bool has_met_other_nodes_ = false;
  std::vector<Identity> identities_;
  std::optional<Cell> ended_at_;
  std::optional<double> g_at_end_;
  std::deque<std::string> other_lines_;
  std::string map_file_;
  PrintedPath printed_;
};

// Whether one of the text's first lines is an event by itself.
bool looks_like_json_lines(std::string_view text);

}  // namespace pathscope
