#include "analysis/motion/routing.hpp"
#include "motion/fields/field_simulation.hpp"
#include "views/common/long_csv.hpp"
#include "views/maps/fields/field_tables.hpp"

namespace pathscope {

Contents field_csv(const ViewState& view_state, Progress* progress) {
  const MapScene map = map_scene(view_state.scene);
  const auto run =
      std::make_shared<const FieldRun>(simulate_field(map, router_for(map, progress), progress));
  return long_csv(trajectory_columns(run->scene),
                  [run](const RowSink& sink) { trajectory_rows(*run, sink); });
}

}  // namespace pathscope
