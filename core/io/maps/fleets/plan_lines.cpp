#include "io/maps/fleets/plan_lines.hpp"

#include <map>
#include <set>

#include "base/text.hpp"
#include "io/maps/fleets/given_plan.hpp"
#include "io/text/lines.hpp"

namespace pathscope {
namespace {

// Reads cells in brackets, and keeps track of what a third value in them may be.
class CellReader {
 public:
  // `time` is that of all the line's cells, if they have one.
  std::vector<Cell> read(std::string_view text, int line, std::optional<int> time = {}) {
    std::vector<Cell> cells;
    while (true) {
      text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t,;->[]")));
      if (text.empty()) return cells;
      const std::size_t close = text.substr(0, 80).find(')');
      const auto fields = close == std::string_view::npos || text[0] != '('
                              ? std::vector<std::string_view>()
                              : split(text.substr(1, close - 1), ", \t");
      if (fields.size() < 2 || fields.size() > 3 || !is_coordinate(fields[0]) ||
          !is_coordinate(fields[1]))
        throw InputError(
            fmt::format("expected a cell such as (3,4), not {}",
                        in_quotes(text.substr(0, std::min<std::size_t>(close, 20) + 1))),
            line);
      if (cells.size() > kLongestPlan)
        throw InputError("a line of a plan may have 60,001 cells at the most", line);
      if (fields.size() == 3) take_third(fields[2], time.value_or(static_cast<int>(cells.size())));
      cells.push_back({*parse_int(fields[0]), *parse_int(fields[1])});
      text.remove_prefix(close + 1);
    }
  }

  void tell(Loaded& loaded) const {
    if (has_other_number_) {
      loaded.assumptions.emplace_back(
          "The third number of each cell is taken for a heading, and not for a floor or a time. "
          "Turning is not checked.");
    } else if (has_word_) {
      loaded.notes.emplace_back("The headings are left out, so turning is not checked.");
    }
  }

 private:
  static bool is_coordinate(std::string_view word) {
    const auto number = parse_int(word);
    return number && *number >= -kLongestSide && *number <= kLongestSide;
  }

  void take_third(std::string_view word, int time) {
    has_word_ |= !parse_real(word);
    has_other_number_ |= parse_real(word).value_or(time) != time;
  }

  bool has_word_ = false;
  bool has_other_number_ = false;
};

// A line's text before its first colon, and after it.
struct Labelled {
  std::string_view label;
  std::string_view rest;
};

std::optional<Labelled> at_colon(std::string_view line) {
  const std::size_t colon = line.substr(0, 40).find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  return Labelled{trim(line.substr(0, colon)), trim(line.substr(colon + 1))};
}

// The N of a line that begins with "Agent N:".
std::optional<int> agent_named_on(std::string_view line) {
  const auto parts = at_colon(line);
  return parts && lower_case(parts->label).starts_with("agent")
             ? parse_int(trim(parts->label.substr(5)))
             : std::nullopt;
}

bool is_path_of_agent(std::string_view line) {
  return agent_named_on(line) &&
         (at_colon(line)->rest.starts_with('(') || at_colon(line)->rest.starts_with("[("));
}

std::optional<Labelled> as_line_of_time(std::string_view line) {
  const auto parts = at_colon(line);
  return parts && parse_int(parts->label) && parts->rest.starts_with('(') ? parts : std::nullopt;
}

// A signature is looked for in this much, which has room for the header of 10,000 agents.
std::string_view beginning_of(const FileSource& source) {
  return std::string_view(*source.text).substr(0, 1 << 20);
}

void note_passed_over(int lines, Loaded& loaded) {
  if (lines > 0)
    loaded.notes.push_back(fmt::format("Passed over: {} with no path.", counted(lines, "line")));
}

// LaCAM's lines KEY=VALUE.
struct PlanHeader {
  std::string map_file;
  std::vector<Cell> starts;
  std::vector<Cell> goals;
  std::optional<int> makespan;
  bool is_unsolved = false;

  bool take(const Line& line) {
    const std::size_t equals = line.text.find('=');
    if (equals == std::string_view::npos) return false;
    const std::string key = lower_case(trim(line.text.substr(0, equals)));
    const std::string_view value = trim(line.text.substr(equals + 1));
    if (key == "map_file") map_file = value;
    if (key == "starts") starts = CellReader().read(value, line.number, 0);
    if (key == "goals") goals = CellReader().read(value, line.number, 0);
    if (key == "makespan") makespan = parse_int(value);
    is_unsolved |= key == "solved" && value == "0";
    return true;
  }

  std::vector<AgentTask> agents(std::size_t count) const {
    if (starts.empty() || goals.empty()) return {};
    if (starts.size() != count || goals.size() != count)
      throw input_error("its header has {} and {}, but its plan has {}",
                        counted(starts.size(), "start"), counted(goals.size(), "goal"),
                        counted(count, "agent"));
    std::vector<AgentTask> tasks(count);
    for (std::size_t agent = 0; agent < count; ++agent)
      tasks[agent] = {starts[agent], goals[agent]};
    return tasks;
  }
};

void add_time(FleetPlan& plan, int time, const std::vector<Cell>& cells, int line) {
  if (plan.empty()) plan.resize(cells.size());
  if (time != std::ssize(plan[0]))
    throw InputError(fmt::format("time {} should come here, and not {}", plan[0].size(), time),
                     line);
  if (cells.size() != plan.size())
    throw InputError(fmt::format("this line has {}, and the first has {}",
                                 counted(cells.size(), "cell"), with_commas(plan.size())),
                     line);
  for (std::size_t agent = 0; agent < plan.size(); ++agent) plan[agent].push_back(cells[agent]);
  check_plan_size(plan);
}

}  // namespace

// One such line alone could be any program's printed path, unless another agent is named too.
bool has_line_for_each_agent(const FileSource& source) {
  if (!source.hints.may_be_plan) return false;
  std::set<int> named;
  int paths = 0;
  bool is_expected = source.options().expects_plan;
  Lines lines(beginning_of(source));
  while (const auto line = lines.next()) {
    if (const auto agent = agent_named_on(line->text)) named.insert(*agent);
    if (!is_path_of_agent(line->text)) continue;
    ++paths;
    is_expected |= line->text.ends_with("->");
  }
  return paths > 1 || (paths == 1 && (is_expected || named.size() > 1));
}

// An agent that is named without a path, or whose number is skipped, has none.
Loaded open_lines_of_agents(const FileSource& source) {
  std::map<int, TimedPath> paths;
  CellReader cells;
  int passed_over = 0;
  Lines lines(*source.text);
  while (const auto line = lines.next()) {
    const std::optional<int> agent = agent_named_on(line->text);
    if (agent && (agent < 0 || agent > kMostFleetAgents))
      throw InputError("an agent's number must be from 0 to 10,000", line->number);
    if (!is_path_of_agent(line->text)) {
      passed_over += !agent || !paths.try_emplace(*agent).second;
      continue;
    }
    TimedPath& path = paths[*agent];
    if (!path.empty())
      throw InputError(
          fmt::format("agent {} has a second path here; keep one plan in a file", *agent),
          line->number);
    path = cells.read(at_colon(line->text)->rest, line->number);
    for (Cell& cell : path) std::swap(cell.x, cell.y);
  }
  GivenPlan plan;
  for (int agent = paths.begin()->first, last = paths.rbegin()->first; agent <= last; ++agent) {
    plan.names.push_back(fmt::format("Agent {}", agent));
    plan.paths.push_back(std::move(paths[agent]));
  }
  check_plan_size(plan.paths);
  Loaded loaded = open_given_plan(std::move(plan), {}, "", source);
  cells.tell(loaded);
  note_passed_over(passed_over, loaded);
  return loaded;
}

// Lists of neighbours with weights look much the same, but have a space after the colon, or differ
// in length.
bool has_line_for_each_time(const FileSource& source) {
  if (!source.hints.may_be_plan) return false;
  std::vector<Line> found;
  Lines lines(beginning_of(source));
  for (auto line = lines.next(); line && found.size() < 2; line = lines.next()) {
    if (line->text == "solution=") return true;
    if (as_line_of_time(line->text)) found.push_back(*line);
  }
  if (found.empty()) return false;
  const std::string_view first = found.front().text;
  const auto time_on = [](const Line& line) { return *parse_int(at_colon(line.text)->label); };
  const auto cells = std::ranges::count(first, '(');
  const int time = time_on(found.front());
  if (time < 0 || time > 1 || time_on(found.back()) != time + std::ssize(found) - 1 ||
      cells != std::ranges::count(found.back().text, '('))
    return false;
  // One such line alone, with several cells, could be one agent's path.
  if (first.starts_with("0:(") && first.ends_with("),") && (found.size() > 1 || cells == 1))
    return true;
  if (cells == 1) return false;
  if (source.options().expects_plan) return found.size() > 1 || first.starts_with("0:(");
  // Times that begin at 1 are recognised, so that the reader can refuse them with their cause.
  return source.hints.is_trace == LoadHints::Is::Surely && found.size() > 1 &&
         (time == 0 || first.starts_with("1:("));
}

Loaded open_lines_of_times(const FileSource& source) {
  GivenPlan plan;
  PlanHeader header;
  CellReader cells;
  int passed_over = 0;
  Lines lines(*source.text);
  while (const auto line = lines.next()) {
    if (const auto parts = as_line_of_time(line->text)) {
      const int time = *parse_int(parts->label);
      if (contains(parts->rest, "->"))
        throw InputError(
            fmt::format("{0} could be a time or an agent; for an agent's path, write 'Agent {0}:'",
                        time),
            line->number);
      add_time(plan.paths, time, cells.read(parts->rest, line->number, time), line->number);
    } else if (!header.take(*line)) {
      ++passed_over;
    }
  }
  if (plan.paths.empty())
    throw InputError(header.is_unsolved ? "holds no plan: its planner found none"
                                        : "holds no plan");
  if (header.makespan > last_time_of(plan.paths))
    throw input_error("it ends at time {}, but its header says {}; it may have been cut short",
                      last_time_of(plan.paths), *header.makespan);
  const std::vector<AgentTask> agents = header.agents(plan.paths.size());
  Loaded loaded = open_given_plan(std::move(plan), agents, header.map_file, source);
  if (header.is_unsolved)
    loaded.notes.emplace_back("Its header says that its planner did not solve it.");
  cells.tell(loaded);
  note_passed_over(passed_over, loaded);
  return loaded;
}

std::string to_lines_of_times(std::span<const AgentTask> agents, const FleetPlan& plan) {
  std::string text = fmt::format("agents={}\n", agents.size());
  const auto add_line = [&](const std::string& label, const auto& cell_of_agent) {
    text += label;
    for (std::size_t agent = 0; agent < agents.size(); ++agent)
      text += timed_path_text({cell_of_agent(agent)}) + ',';
    text += '\n';
  };
  add_line("starts=", [&](std::size_t agent) { return agents[agent].start; });
  add_line("goals=", [&](std::size_t agent) { return agents[agent].goal; });
  text += "solution=\n";
  for (int time = 0, last = last_time_of(plan); time <= last; ++time)
    add_line(fmt::format("{}:", time),
             [&](std::size_t agent) { return cell_at_time(plan[agent], time); });
  return text;
}

std::string timed_path_text(const TimedPath& path) {
  std::string text;
  for (const Cell cell : path) fmt::format_to(std::back_inserter(text), "({},{})", cell.x, cell.y);
  return text;
}

TimedPath parse_timed_path(const Line& line) {
  return CellReader().read(line.text, line.number);
}

}  // namespace pathscope
