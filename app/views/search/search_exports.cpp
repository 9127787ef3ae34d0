#include "views/search/search_exports.hpp"

#include "base/error.hpp"
#include "explain/frontier_table.hpp"
#include "io/traces/trace_writer.hpp"
#include "views/common/long_csv.hpp"

namespace pathscope {
namespace {

std::shared_ptr<const Run> whole_run(const ViewState& view_state, Progress* progress) {
  auto run = record_run(scene_of_pane(view_state.scene, view_state.pane), progress);
  if (run->log.is_cut) throw InputError("this search is too long to be recorded whole");
  return run;
}

}  // namespace

Contents path_csv(const ViewState& view_state, Progress* progress) {
  const auto run =
      record_run(scene_of_pane(view_state.scene, view_state.pane), progress, {.budget = 0});
  if (!run->outcome.found()) throw InputError("there is no path to export");
  return long_csv(path_columns(*run), [run](const RowSink& sink) { path_rows(*run, sink); });
}

Contents steps_csv(const ViewState& view_state, Progress* progress) {
  const auto run = whole_run(view_state, progress);
  return long_csv(step_columns(*run), [run](const RowSink& sink) { step_rows(*run, sink); });
}

Contents frontier_csv(const ViewState& view_state, Progress* progress) {
  return to_csv(frontier_table(*whole_run(view_state, progress)));
}

Contents posthoc_trace(const ViewState& view_state, Progress* progress) {
  const auto run = whole_run(view_state, progress);
  Contents trace([run](const ByteSink& sink) { write_posthoc(*run, sink); });
  trace.warning = posthoc_size_warning(*run);
  return trace;
}

}  // namespace pathscope
