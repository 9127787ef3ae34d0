#include "views/maps/fleets/fleet_view.hpp"

#include "analysis/motion/fleet_words.hpp"
#include "base/text.hpp"
#include "document/maps/placing.hpp"
#include "draw/maps/map_painter.hpp"
#include "draw/maps/shape_painter.hpp"
#include "draw/text/markup.hpp"
#include "io/json/json.hpp"
#include "views/maps/fleets/fleet_painters.hpp"
#include "world/maps/motion/agents.hpp"

namespace pathscope {

FleetView::FleetView(Executor& executor)
    : runs_(
          executor,
          [](const MapScene& scene, Progress& progress) {
            return std::make_shared<const FleetRun>(
                run_fleet(scene, FleetRunner::Record::Steps, &progress));
          },
          OnFailure::OwnerShows) {
  playback.speed = 2;
  clock_.speed = 3;
}

void FleetView::update(const FrameContext& now) {
  runs_.follow(map_scene(now.scene));
  follow_choice(now.editor);
  if (now.editor.dragging()) before_count_.reset();
  wants_tree_ = now.scene.map().fleet.method == FleetMethod::Cbs && now.layers.tree != Shown::Off;

  if (runs_.current() && runs_.result()) {
    follow_planning(now.seconds);
  } else {
    shown_ = {};
    moment_ = {};
    conflict_times_.clear();
    clock_.pause();
    if (!runs_.job().busy()) playback.pause();
  }
  const bool has_steps = run() == nullptr || !run()->is_given();
  planning_label_ = run() == nullptr ? "Planning"
                    : has_steps
                        ? fmt::format("Planning: step {} of {}", with_commas(playback.step()),
                                      with_commas(playback.last()))
                        : "Planned by another program";
  time_label_ = run() == nullptr
                    ? "Time of the plan"
                    : fmt::format("Time of the plan: {} of {}", with_commas(clock_.step()),
                                  with_commas(clock_.last()));
}

// Delete removes the editor's chosen item, so that must be the agent that stands out.
void FleetView::follow_choice(const Editor& editor) {
  std::optional<int> held;
  if (editor.chosen && editor.chosen->kind == Item::Kind::ExtraAgent)
    held = static_cast<int>(editor.chosen->index) + 1;
  if (held || agent == held_) agent = held;
  held_ = held;
}

// The first agent is the scene's start and goal, which are no item.
void FleetView::choose_agent(Editor& editor, std::optional<int> wanted) {
  agent = wanted;
  editor.chosen.reset();
  if (wanted > 0) editor.chosen = {Item::Kind::ExtraAgent, static_cast<std::size_t>(*wanted - 1)};
}

void FleetView::follow_planning(double seconds) {
  const std::shared_ptr<const FleetRun>& latest = runs_.result();
  const bool was_playing = playback.playing();
  // Without steps to play, Play is meant for the time.
  const bool toggles_clock = was_playing && latest == shown_.run && result_step_of(*latest) == 0;
  playback.set_last(result_step_of(*latest));
  playback.suit_speed(1);
  playback.advance(seconds);

  const bool has_moved_on = latest != shown_.run || playback.step() != shown_.step;
  if (has_moved_on && !is_restored_) node_.reset();
  is_restored_ = false;
  if (node_ &&
      (node_ >= std::ssize(latest->log.tree) || latest->log.tree[*node_].made_at > playback.step()))
    node_.reset();
  if (const MomentKey wanted = {latest, playback.step(), node_}; wanted != shown_)
    take_moment(wanted);
  if (const auto time = std::exchange(awaited_time_, std::nullopt)) clock_.seek(*time);

  if (toggles_clock) {
    clock_.play_or_pause();
  } else if (was_playing && playback.at_end() && latest->succeeds()) {
    clock_.play();
  }
  clock_.advance(seconds);
}

void FleetView::take_moment(const MomentKey& wanted) {
  shown_ = wanted;
  moment_ = wanted.node ? node_moment(*wanted.run, *wanted.node, wanted.step)
                        : moment_at(*wanted.run, wanted.step);
  int last =
      std::max({moment_.time, last_time_of(moment_.paths), last_time_of({moment_.replaced})});
  for (const TimedNode& node : shown_nodes_of(moment_)) last = std::max(last, node.time);
  clock_.pause();
  clock_.set_last(last);
  clock_.seek(moment_.time);
  conflict_times_.clear();
  for (const Conflict& conflict : moment_.conflicts) conflict_times_.push_back(conflict.time);
}

bool FleetView::unsettled() {
  return playback.playing() || clock_.playing() || job() != nullptr || !cells_.finished();
}

JobStatus* FleetView::job() {
  return first_busy({{"Planning for the agents", &runs_.job()}});
}

void FleetView::paint(const PaintContext& context, const Scene& scene, int /*pane*/) {
  const GridWorld& map = scene.map();
  // An edit in this frame has changed the scene, but not yet the run.
  const std::vector<AgentTask> agents = run() != nullptr ? run()->agents : agents_of(map);
  if (agent >= std::ssize(agents)) agent.reset();
  const FleetPicture picture = {run() != nullptr ? run()->grid : map.grid,
                                agents,
                                run() != nullptr ? run()->floor.get() : nullptr,
                                moment_,
                                shown_time(),
                                run() != nullptr ? clock_.last() : 0,
                                moment_.agent ? moment_.agent : agent};
  if (context.layers.cube) {
    if (!cells_.finished()) cells_ = CellImage();
    return paint_cube(context, picture);
  }
  cells_.follow(map);
  cells_.draw(context, picture.grid);
  paint_grid_lines(context, picture.grid, map.decor);
  paint_shapes(context, map.shapes, false);
  paint_fleet(context, picture);
}

double FleetView::shown_time() const {
  if (run() == nullptr) return 0;
  // A step of LaCAM is a time step too, so its agents can glide while the planning plays.
  const double within_step =
      run()->method() == FleetMethod::Lacam ? playback.smooth_step() - playback.step() : 0;
  return std::min<double>(clock_.last(), clock_.smooth_step() + within_step);
}

TimelinePlot FleetView::clock_plot() const {
  return {.label = time_label_.c_str(), .marks = conflict_times_};
}

std::string FleetView::headline() const {
  if (run() == nullptr) return "Planning…";
  if (node_) return "Node " + with_commas(*node_ + 1);
  return shows_result() ? fleet_headline(*run())
                        : fmt::format("Step {} of {}", with_commas(playback.step()),
                                      with_commas(playback.last()));
}

Caption FleetView::caption() {
  if (run() == nullptr || clock_.last() == 0) return {headline(), moment_.sentence};
  return {fmt::format("{} · time {} of {}", headline(), with_commas(clock_.step()),
                      with_commas(clock_.last())),
          moment_.sentence};
}

void FleetView::begin_anew() {
  runs_.reset();
  shown_ = {};
  moment_ = {};
  agent = held_ = node_ = awaited_time_ = std::nullopt;
  before_count_.reset();
  playback.restart();
}

Json FleetView::results() {
  Json json = Json::object();
  if (run() == nullptr) return json;
  const PlanCheck& check = run()->check;
  json.add("status", status_id(run()->status())).add("agents", run()->agents.size());
  if (check.lower_bound) json.add("lower_bound", check.lower_bound);
  if (run()->end.found())
    json.add("sum_of_costs", check.sum_of_costs)
        .add("makespan", check.makespan)
        .add("conflicts", check.conflicts.size());
  if (run()->method() == FleetMethod::Cbs && !run()->log.is_cut_short)
    json.add("tree_nodes", run()->log.tree.size());
  return json;
}

void FleetView::restore(const ViewState& state) {
  agent = state.agent;
  held_.reset();
  node_ = state.node;
  is_restored_ = true;
}

void FleetView::await(const ViewState& state) {
  View::await(state);
  clock_.pause();
  shown_ = {};
  moment_ = {};
  awaited_time_ = state.time;
}

void FleetView::store(ViewState& state) {
  state.step = playback.at_end() ? ViewState::kEnd : playback.step();
  state.agent = agent;
  state.node = node_;
  if (clock_.step() != moment_.time) state.time = clock_.step();
}

Box FleetView::share_room(const Box& box, float scale) {
  if (!wants_tree_) return box;
  const int axis = box.size().x > 1.1F * box.size().y ? 0 : 1;
  Box rest = box;
  rest.max[axis] = std::round(box.min[axis] + box.size()[axis] * (axis == 0 ? 0.54F : 0.52F));
  tree_box_ = box;
  tree_box_.min[axis] = rest.max[axis] + std::round(5 * scale);
  return rest;
}

void FleetView::paint_more(const PaintContext& context) {
  spots_.clear();
  if (wants_tree_)
    spots_ = paint_constraint_tree(context, tree_box_, run(), playback.step(), moment_.node);
}

std::optional<int> FleetView::tree_node_at(Vec pixel) const {
  for (const TreeSpot& spot : spots_) {
    if (spot.box.contains(pixel)) return spot.node;
  }
  return std::nullopt;
}

std::optional<NodeKey> FleetView::node_in_more(Vec pixel) const {
  const std::optional<int> node = tree_node_at(pixel);
  if (!node) return std::nullopt;
  return NodeKey(fmt::format("node {}", *node + 1));
}

void FleetView::click_in_more(Vec pixel) {
  node_ = tree_node_at(pixel);
  playback.pause();
}

std::vector<Exhibit> FleetView::exhibits(const Layers& layers, const Theme& /*theme*/) {
  std::vector<Exhibit> all;
  if (run() == nullptr) return all;
  if (layers.pseudocode == Shown::On && !run()->is_given())
    all.emplace_back(Listing{info_of(run()->method()).pseudocode, moment_.line});
  if (layers.why) all.emplace_back(Statement{headline(), as_markup(moment_.sentence)});
  return all;
}

void FleetView::move_step(int steps) {
  if (playback.last() > 0) return View::move_step(steps);
  seek_time(clock_.step() + steps);
}

std::vector<Handle> FleetView::handles(const Scene& scene) {
  return agent_handles(scene);
}

Gesture FleetView::own_gesture(Editor& editor, Document& document, Point at, bool secondary) {
  if (editor.tool != Tool::Agent) return nullptr;
  const GridWorld& map = document.scene().map();
  if (!secondary) return placing_agent(editor, document.scene(), at);
  // The other agents are items, which the editor removes.
  if (cell_at(at) == map.start || cell_at(at) == map.goal)
    document.edit([](Scene& scene) { remove_agent(scene.map(), 0); });
  return nullptr;
}

void FleetView::inspect(Point at) {
  agent = held_ = std::nullopt;
  for (int each = 0; run() != nullptr && each < std::ssize(run()->agents); ++each) {
    const TimedPath& path = moment_.paths[each];
    const Cell place = path.empty() ? run()->agents[each].start : cell_at_time(path, clock_.step());
    if (place == cell_at(at) || (!agent && run()->agents[each].goal == cell_at(at))) agent = each;
  }
}

}  // namespace pathscope
