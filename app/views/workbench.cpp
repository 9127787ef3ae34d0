#include "views/workbench.hpp"

#include "views/maps/crowds/crowd_view.hpp"
#include "views/maps/fields/field_view.hpp"
#include "views/maps/fleets/fleet_view.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {

Workbench::Workbench(Executor& executor, std::function<void()> on_replaced)
    : editor(executor),
      executor_(executor),
      on_replaced_(std::move(on_replaced)),
      views_{std::make_unique<SearchView>(executor), std::make_unique<FieldView>(executor),
             std::make_unique<CrowdView>(executor), std::make_unique<FleetView>(executor)} {}

Workbench::~Workbench() = default;

SearchView& Workbench::search() {
  return static_cast<SearchView&>(*views_[static_cast<int>(Mode::Search)]);
}

WorldView& Workbench::world() {
  return search().world(scene());
}

ViewTools& Workbench::tools() {
  return shows_search() ? static_cast<ViewTools&>(world()) : view();
}

FieldView& Workbench::fields() {
  return static_cast<FieldView&>(*views_[static_cast<int>(Mode::Fields)]);
}

CrowdView& Workbench::crowds() {
  return static_cast<CrowdView&>(*views_[static_cast<int>(Mode::Crowds)]);
}

FleetView& Workbench::fleets() {
  return static_cast<FleetView&>(*views_[static_cast<int>(Mode::Fleets)]);
}

void Workbench::update(double seconds, const Theme& theme) {
  take_counterexample();
  take_own_scene();
  search().python_heuristic.follow(document);
  editor.follow(document, tools());
  if (layers.overlay == Overlay::Visible && sight_device_ != nullptr &&
      !std::exchange(device_timed_, true)) {
    if (!is_quicker_than_threads(*sight_device_, executor_.threads())) sight_device_ = nullptr;
  }
  view().update({scene(), layers, theme, document.queries(), seconds, editor, sight_device_, layout,
                 room_width});
  if (const auto wanted = view().take_close_up()) camera.close_in(wanted->region, wanted->cell);
}

Layers Workbench::layers_as_seen() {
  const bool is_bare = !view().shows_more() && view().pane_count() == 1 && !layers.why &&
                       layers.plot == PlotKind::None;
  Layers seen = layers;
  for (Shown* shown : {&seen.open_list, &seen.pseudocode, &seen.force_table}) {
    const bool is_on = *shown == Shown::Auto ? layout == Layout::Presentation && is_bare
                                             : *shown == Shown::On && layout != Layout::Editor;
    *shown = is_on ? Shown::On : Shown::Off;
  }
  // A quiz cannot be answered without the candidates' numbers.
  if (layers.in_quiz && layout != Layout::Editor) seen.open_list = Shown::On;
  return seen;
}

void Workbench::take_counterexample() {
  auto found = search().debugger.take_counterexample();
  if (!found) found = search().runner.take_counterexample();
  if (!found) return;
  // As an edit, so that undo brings the user's own map back.
  editor.release();
  document.end_gesture();
  document.edit([&](Scene& replaced) { replaced = *found; });
  fit();
  search().seek(search().playback.last());
}

void Workbench::take_own_scene() {
  auto own = search().runner.take_own_scene(scene());
  if (!own) return;
  const bool is_other_world = !own->has_same_world(scene());
  editor.release();
  const auto replace = [&](Scene& replaced) { replaced = std::move(*own); };
  if (is_other_world && document.can_undo()) {
    document.take_from_file(replace);
  } else {
    document.amend(replace);
  }
  if (!is_other_world) return;
  editor.select_nothing();
  editor.tool = world().usual_tool(scene());
  fit();
  search().playback.restart();
}

void Workbench::show(Loaded loaded, const std::string& source) {
  if (on_replaced_) on_replaced_();
  document = Document(std::move(loaded), source);
  editor.release();
  editor.select_nothing();
  editor.mode = scene().mode;
  if (world().usual_tool(scene()) != Tool::Wall) editor.tool = world().usual_tool(scene());
  fit();
  for (const auto& each : views_) each->begin_anew();
  if (algorithm_of(scene().pane()).shows(Panel::CheckTab))
    search().debugger.tab = Debugger::Tab::Check;
}

void Workbench::show(const ViewState& state) {
  show({Format::Example, state.scene}, "");
  look_as(state);
}

void Workbench::look_as(const ViewState& state) {
  editor.mode = state.scene.mode;
  editor.selected = state.selected;
  layers = state.layers;
  camera.fit(state.region);
  for (const auto& each : views_) each->restore(state);
  view().await(state);
}

ViewState Workbench::view_state() {
  ViewState state = {.scene = scene(),
                     .layers = layers,
                     .region = camera.region(),
                     .selected = editor.selected,
                     .pane = search().active};
  state.scene.mode = editor.mode;
  view().store(state);
  return state;
}

}  // namespace pathscope
