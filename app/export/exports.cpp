#include "export/exports.hpp"

#include <fmt/format.h>

#include "io/scene/scene_file.hpp"
#include "teaching/homework/worksheet.hpp"
#include "views/search/search_exports.hpp"

namespace pathscope {
namespace {

template <auto kMake>
Contents page(const ViewState& view_state, Progress* progress) {
  return kMake(view_state, progress);
}

std::vector<Export> exports_of_runs() {
  // clang-format off
  return {
      {"path", "Path as CSV",
       "Its points, with the length so far and the heading.",
       "-path.csv", {Mode::Search}, path_csv},
      {"steps", "Steps as CSV",
       "Each expansion, with its g, h, f and parent.",
       "-steps.csv", {Mode::Search}, steps_csv},
      {"frontier", "Frontier as CSV",
       "A row for each step: the node that it expands, and the frontier afterwards.",
       "-frontier.csv", {Mode::Search}, frontier_csv},
      {"trace", "Posthoc trace",
       "Every event of the search, and the scene.",
       ".trace.json", {Mode::Search}, posthoc_trace},
      {"worksheet", "Worksheet",
       "A small search as an exercise to print: the map, the rules and an empty table.",
       "-worksheet.html", {Mode::Search}, page<make_worksheet>},
      {"answers", "Worksheet's answers",
       "The same page with its table filled in.",
       "-answers.html", {Mode::Search}, page<make_answers>}};
  // clang-format on
}

}  // namespace

Contents Export::contents(const ViewState& view_state, Progress* progress) const {
  check_takes(fmt::format("the export {}", id), takes, view_state.scene.world());
  Contents made = make(view_state, progress);
  const std::string lost =
      what_is_left_out(view_state.scene.world().features(~keeps & ~feature::kMixedTerrain));
  made.warning += made.warning.empty() || lost.empty() ? lost : " " + lost;
  return made;
}

std::span<const Export> exports() {
  static const std::vector<Export> table = [] {
    std::vector<Export> all = exports_of_runs();
    for (const auto rows : {map_exports, graph_exports, puzzle_exports})
      std::ranges::move(rows(), std::back_inserter(all));
    all.push_back({"scene",
                   "A copy of the scene",
                   "All of it, in Pathscope's own format.",
                   ".json",
                   {},
                   [](const ViewState& view_state, Progress*) -> Contents {
                     return scene_to_json(view_state.scene).dump();
                   }});
    return all;
  }();
  return table;
}

}  // namespace pathscope
