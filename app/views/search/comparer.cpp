#include "views/search/comparer.hpp"

#include "api/maps/trial.hpp"
#include "views/common/large_map_budget.hpp"

namespace pathscope {

void Comparer::Request::keep_queries(int wanted) {
  count = wanted;
  const std::vector<Query> all = std::exchange(queries, {});
  for (const std::size_t index : sample_evenly(all.size(), count)) queries.push_back(all[index]);
}

Comparer::Comparer(Executor& executor)
    : tables_(
          executor,
          [](const Request& request, Progress& progress, Mailbox<Comparison>& so_far) {
            return info_of(request.tab).make(request, progress, [&](const Comparison& part) {
              so_far.post(part);
            });
          },
          OnFailure::OwnerShows) {}

void Comparer::follow(const Scene& scene, std::size_t active_pane,
                      const std::vector<Query>& queries) {
  if (!shown) return tables_.reset();
  if (!can_take(info_of(tab).takes, scene.world())) tab = Tab::ThisQuery;
  Request request = {tab, scene, info_of(tab).takes_queries ? queries : std::vector<Query>()};
  info_of(tab).narrow(request, *this, active_pane);
  tables_.follow(request, job_kind_for(scene.world()));
}

}  // namespace pathscope
