#include "views/maps/fields/field_view.hpp"

#include <fmt/format.h>

#include "analysis/motion/routing.hpp"
#include "base/text.hpp"
#include "document/editor.hpp"
#include "draw/maps/map_painter.hpp"
#include "draw/maps/shape_painter.hpp"
#include "views/maps/fields/field_painters.hpp"

namespace pathscope {
namespace {

std::shared_ptr<const FieldRecord> record_field(const Scene& whole, Progress& progress) {
  const MapScene scene = map_scene(whole);
  auto record = std::make_shared<FieldRecord>(
      FieldRecord{simulate_field(scene, router_for(scene, &progress), &progress)});
  record->notice = field_notice(record->run);
  for (const Journey& journey : record->run.journeys) {
    const std::size_t agent = record->distances.size();
    auto& distances = record->distances.emplace_back();
    auto& potentials = record->potentials.emplace_back();
    for (int step = 0; step <= journey.steps(); ++step) {
      progress.report(1);
      distances.push_back(static_cast<float>(glm::distance(journey.frames[step].at, journey.goal)));
      potentials.push_back(static_cast<float>(
          record->run.field_at(step, agent).at(journey.frames[step].at).potential));
    }
  }
  return record;
}

TrapMap traps_of(const AgentInScene& asked, Progress& progress) {
  const auto& [scene, agent] = asked;
  const GridWorld& map = scene.map();
  const Obstacles obstacles(map.grid, map.shapes);
  const Point goal = agent == 0 ? centre(*map.goal) : map.field.extra_agents[agent - 1].goal;
  return map_traps({&obstacles, map.field, scene.pane().agent.radius, goal, map.field.sources},
                   map.grid, &progress);
}

// The first step at which the field is as it is at `step`, so that it is not sampled again for
// nothing.
int same_field_since(const FieldRun& run, int step) {
  if (!run.is_still()) return step;
  const Journey& journey = run.journeys.front();
  const AgentFrame& now = journey.frame(step);
  const auto differs = [&](const AgentFrame& frame) {
    return frame.bumps < now.bumps || frame.fades < now.fades;
  };
  return static_cast<int>(std::ranges::partition_point(journey.frames, differs) -
                          journey.frames.begin());
}

}  // namespace

FieldView::FieldView(Executor& executor)
    : records_(executor, record_field, OnFailure::OwnerShows),
      surveys_(executor,
               [](const SurveyRequest& request, Progress& progress) {
                 return std::make_shared<const FieldSurvey>(
                     survey_field(request.record->run.field_at(request.step, request.agent),
                                  request.area, request.pixel, *request.theme, &progress));
               }),
      reliefs_(
          executor,
          [](const SurveyRequest& request, Progress& progress) {
            const FieldRun& run = request.record->run;
            return std::make_shared<const Relief>(relief_of(
                run.field_at(request.step, request.agent), landscape_area(run.scene), &progress));
          }),
      landscapes_(executor,
                  [](const LandscapeRequest& request, Progress& progress) {
                    return std::make_shared<const Landscape>(request, &progress);
                  }),
      traps_(executor, traps_of),
      remedies_(executor, [](const AgentInScene& asked, Progress& progress) {
        return try_remedies(map_scene(asked.scene), asked.agent, &progress);
      }) {}

void FieldView::update(const FrameContext& now) {
  records_.follow(now.scene);
  probe_ = now.editor.inspecting ? now.editor.pointer : std::nullopt;
  // Neither the remedies nor the traps depend on the chosen escape method.
  Scene plain = now.scene;
  plain.map().field.escape = Escape::None;
  agent = std::min(agent, now.scene.map().field.extra_agents.size());
  remedies_.follow_if(compares_remedies, {plain, agent});
  plain.map().start = plain.map().goal;
  traps_.follow_if(now.layers.trap_map || now.layers.landscape, {plain, agent});
  // Only painting the flat map takes this job's result, so it would stay busy.
  if (now.layers.landscape) surveys_.reset();

  if (record() == nullptr) {
    if (!records_.job().busy()) playback.pause();
    return;
  }
  agent = std::min(agent, record()->run.journeys.size() - 1);
  playback.set_last(record()->run.last_step());
  playback.suit_speed(12);
  if (playback.playing()) flow_ += now.seconds;
  playback.advance(now.seconds);
}

bool FieldView::unsettled() {
  return playback.playing() || job() != nullptr || surveys_.job().busy() || reliefs_.job().busy() ||
         landscapes_.job().busy() || (!landscapes_.result() && !walls_.finished());
}

JobStatus* FieldView::job() {
  return first_busy({{"Running the agents", &records_.job()},
                     {"Trying the escape methods", &remedies_.job()},
                     {"Mapping the traps", &traps_.job()}});
}

void FieldView::paint_layers(const PaintContext& context, const Scene& scene) {
  const Viewport& viewport = context.viewport;
  const Bounds map = bounds_of(scene.map().grid);
  const Bounds area = {map.nearest(viewport.to_world(viewport.box.min)),
                       map.nearest(viewport.to_world(viewport.box.max))};
  if (record() == nullptr || area.min.x == area.max.x || area.min.y == area.max.y) return;
  surveys_.follow({records_.result(), same_field_since(record()->run, playback.step()), agent, area,
                   context.scale / viewport.camera.zoom, &context.theme});
  context.canvas.push_clip(viewport.box_of(scene.map().grid));
  if (surveys_.result()) paint_survey(context, *surveys_.result(), flow_);
  if (traps_.current())
    paint_trapped_starts(context, traps_.result(),
                         scene.map().field.extra_agents.empty()
                             ? "Never arrives"
                             : fmt::format("Agent {}, alone, never arrives", agent + 1));
  context.canvas.pop_clip();
}

void FieldView::forget_landscape() {
  reliefs_.reset();
  landscapes_.reset();
}

void FieldView::paint_landscape(const PaintContext& context, const Scene& scene) {
  reliefs_.follow(
      {records_.result(), same_field_since(record()->run, playback.step()), agent, {}, 0, nullptr});
  if (!reliefs_.result()) return;
  const Layers& layers = context.layers;
  landscapes_.follow({reliefs_.result(), context.viewport.camera, context.viewport.box, layers.turn,
                      layers.tilt, layers.potential, context.scale, &context.theme});
  if (!landscapes_.result()) return;

  PaintContext on_surface = context;
  on_surface.viewport = landscapes_.result()->viewport();
  const Raster& picture = landscapes_.result()->picture();
  const Vec corner = on_surface.viewport.box.min;
  context.canvas.image(picture, {corner, corner + Vec(picture.width, picture.height)}, false);
  context.legend.add_ramp(context.theme.potential, "Height: the potential, cut off at obstacles");
  paint_marks(on_surface, scene);
}

void FieldView::paint(const PaintContext& context, const Scene& scene, int /*pane*/) {
  if (context.layers.landscape && record() != nullptr) return paint_landscape(context, scene);
  forget_landscape();
  context.canvas.fill(context.viewport.box_of(scene.map().grid), context.theme.ground);
  paint_layers(context, scene);
  walls_.follow(scene.map());
  walls_.draw_walls(context, scene.map().grid);
  paint_shapes(context, scene.map().shapes, true);
  paint_marks(context, scene);
}

void FieldView::paint_marks(const PaintContext& context, const Scene& scene) {
  paint_sources(context, scene.map().field.sources);
  if (traps_.current()) paint_minima(context, traps_.result().minima);
  paint_agents_ends(context, scene.map());
  if (record() == nullptr) return;
  paint_field_run(context, record()->run, playback.step(), agent);
  if (!probe_) return;
  std::vector<Force> forces;
  record()->run.field_at(playback.step(), agent).at(*probe_, &forces);
  paint_field_forces(context, *probe_, forces);
}

TimelinePlot FieldView::plot() const {
  if (record() == nullptr) return {};
  return {"distance to the goal", record()->distances[agent],
          record()->run.journeys[agent].steps()};
}

void FieldView::begin_anew() {
  records_.reset();
  surveys_.reset();
  forget_landscape();
  compares_remedies = false;
  agent = 0;
  playback.restart();
}

void FieldView::restore(const ViewState& state) {
  agent = state.agent.value_or(0);
}

void FieldView::store(ViewState& state) {
  state.step = playback.at_end() ? ViewState::kEnd : playback.step();
  if (agent > 0) state.agent = static_cast<int>(agent);
}

Caption FieldView::caption() {
  if (record() == nullptr) return {};
  const Journey& journey = record()->run.journeys[agent];
  const int step = playback.step();
  return {step >= journey.steps()
              ? status_headline(journey)
              : fmt::format("Step {} of {}", with_commas(step), with_commas(journey.steps())),
          narrate_field(record()->run, step, agent)};
}

}  // namespace pathscope
