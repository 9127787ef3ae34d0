#include "views/search/comparer.hpp"

#include "analysis/puzzles/dominance.hpp"
#include "views/common/large_map_budget.hpp"

namespace pathscope {

Comparer::Comparer(Executor& executor)
    : tables_(
          executor,
          [](const Order& order, Progress& progress, Mailbox<Comparison>& so_far) {
            const Scene& scene = order.scene;
            if (order.tab == Tab::WeightSweep) return Comparison{sweep_weights(scene, &progress)};
            if (order.tab == Tab::Dominance)
              return Comparison{dominance_table(scene.puzzle->side, scene.seed, &progress)};
            if (!scene.is_map()) return compare_panes(scene, &progress);
            if (order.tab == Tab::ManySeeds)
              return Comparison{compare_seeds(scene, order.count, &progress)};
            if (order.tab == Tab::Partitions)
              return Comparison{compare_partitions(search_grid(scene), scene.plan.radius,
                                                   order.queries, &progress)};
            std::vector<SearchSettings> plans = scene.compared_settings;
            plans.insert(plans.begin(), scene.plan);
            return compare_plans(scene, plans,
                                 order.queries.empty()
                                     ? random_queries(search_grid(scene), order.count, scene.seed)
                                     : order.queries,
                                 &progress, [&](const Comparison& part) { so_far.post(part); });
          },
          OnFailure::OwnerShows) {}

std::vector<Comparer::Tab> Comparer::tabs_in(World world) {
  if (world == World::Map)
    return {Tab::ThisQuery, Tab::ManyQueries, Tab::ManySeeds, Tab::WeightSweep, Tab::Partitions};
  if (world == World::Graph) return {Tab::ThisQuery, Tab::WeightSweep};
  return {Tab::ThisQuery, Tab::WeightSweep, Tab::Dominance};
}

void Comparer::follow(const Scene& scene, std::size_t active_pane,
                      const std::vector<Query>& queries) {
  if (!shown) {
    tables_.reset();
    return;
  }
  if (std::ranges::count(tabs_in(scene.world()), tab) == 0) tab = Tab::ThisQuery;
  // What a table does not depend on is taken out, so that picking a row does not start it again.
  Order order = {tab, scene, {{*scene.start, *scene.goal}}};
  if (tab == Tab::ManyQueries) {
    order.scene.start = order.scene.goal = std::nullopt;
    order.queries = even_sample(queries, sample_among(queries));
    order.count = sample_among(queries);
  } else if (tab == Tab::ManySeeds) {
    const std::vector<SearchSettings> plans = sampling_plans(scene);
    order.scene.plan = plans.front();
    order.scene.compared_settings.assign(plans.begin() + 1, plans.end());
    order.scene.seed = 1;
    order.count = seeds;
  } else if (tab == Tab::Partitions) {
    order.scene.plan = {};
    order.scene.plan.radius = scene.plan.radius;
  } else if (tab == Tab::Dominance) {
    order.scene = {};
    order.scene.puzzle = Board::solved(scene.puzzle->side);
  } else if (tab == Tab::WeightSweep) {
    order.scene.plan = scene.plan_of(active_pane);
    order.scene.plan.weight = 1;
    order.scene.compared_settings.clear();
  }
  tables_.follow(order, job_kind_for(scene.grid));
}

}  // namespace pathscope
