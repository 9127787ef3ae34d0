// The tables under the map, which set the panes' plans side by side.
#pragma once

#include "analysis/comparison.hpp"
#include "analysis/maps/seed_table.hpp"
#include "platform/jobs/async_value.hpp"

namespace pathscope {

class Comparer {
 public:
  enum class Tab { ThisQuery, ManyQueries, WeightSweep, Partitions, Dominance, ManySeeds };
  static std::vector<Tab> tabs_in(World world);

  bool shown = false;
  Tab tab = Tab::ThisQuery;

  // For many queries. Without it, all of a scenario's, or 200 random ones.
  std::optional<int> sample_size;
  int sample_among(const std::vector<Query>& queries) const {
    return sample_size.value_or(queries.empty() ? 200 : static_cast<int>(queries.size()));
  }

  int seeds = kUsualSeeds;

  explicit Comparer(Executor& executor);

  // `queries` are the scenario's; without any, random ones stand in.
  void follow(const Scene& scene, std::size_t active_pane, const std::vector<Query>& queries);

  // Null unless it is up to date. While the job is busy, rows are still to come.
  const Comparison* result() const {
    return tables_.current() && tables_.error().empty() ? &tables_.result() : nullptr;
  }
  const std::string& error() const { return tables_.error(); }
  bool cancelled() const { return tables_.cancelled(); }
  void retry() { tables_.reset(); }
  Busy& job() { return tables_.job(); }

 private:
  struct Order {
    Tab tab;
    Scene scene;
    std::vector<Query> queries;
    int count = 0;  // of random queries, or of seeds
    friend bool operator==(const Order&, const Order&) = default;
  };

  AsyncValue<Order, Comparison> tables_;
};

}  // namespace pathscope
