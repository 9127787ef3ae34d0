// The tables under the map, which compare the results of the panes' settings.
#pragma once

#include "analysis/comparison.hpp"
#include "analysis/maps/ranking.hpp"
#include "analysis/maps/seed_table.hpp"
#include "platform/jobs/async_value.hpp"

namespace pathscope {

class Comparer {
 public:
  enum class Tab { ThisQuery, Ranking, ManyQueries, ManySeeds, WeightSweep, Partitions, Dominance };

  // All that a table depends on.
  struct Request {
    Tab tab;
    Scene scene;
    std::vector<Query> queries;
    int count = 0;  // of random queries, or of seeds

    // Sets `count`, and keeps that many of the queries, evenly spaced.
    void keep_queries(int wanted);
    friend bool operator==(const Request&, const Request&) = default;
  };

  bool shown = false;
  Tab tab = Tab::ThisQuery;

  // How many queries the tab ManyQueries runs. By default, all of a scenario's or 200 random ones.
  std::optional<int> sample_size;
  int sample_among(const std::vector<Query>& queries) const {
    return sample_size.value_or(queries.empty() ? 200 : static_cast<int>(queries.size()));
  }

  int seeds = kUsualSeeds;
  // Of the tab Ranking.
  int ranked_queries = 30;
  Criterion criterion = Criterion::Cost;

  explicit Comparer(Executor& executor);

  // `queries` are the scenario's; without any, random ones stand in.
  void follow(const Scene& scene, std::size_t active_pane, const std::vector<Query>& queries);

  // Null unless the table is up to date. While the job is busy, more rows are to come.
  const Comparison* result() const {
    return tables_.current() && tables_.error().empty() ? &tables_.result() : nullptr;
  }
  const std::string& error() const { return tables_.error(); }
  bool cancelled() const { return tables_.cancelled(); }
  void retry() { tables_.reset(); }
  JobStatus& job() { return tables_.job(); }

 private:
  AsyncValue<Request, Comparison> tables_;
};

class Document;
class SearchView;
struct Ui;

// One of the tabs.
struct ComparisonTab {
  Comparer::Tab tab;
  const char* label;
  Takes takes;
  float height;  // at scale 1; 0 to suit the number of panes
  // Fills in the request, and removes from its scene what the table does not depend on. Otherwise
  // picking a row, which edits the scene, would compute the table again.
  void (*narrow)(Comparer::Request& request, const Comparer& comparer, std::size_t active_pane);
  Comparison (*make)(const Comparer::Request& request, Progress& progress,
                     const RowWatcher& after_row);
  void (*show_table)(const Ui& ui, SearchView& view, Document& document, const Comparison& result);
  void (*show_control)(const Ui& ui, Comparer& comparer, const Document& document) = nullptr;
  bool takes_queries = false;  // a scenario's
};

// In the order of Comparer::Tab.
std::span<const ComparisonTab> comparison_tabs();
inline const ComparisonTab& info_of(Comparer::Tab tab) {
  return comparison_tabs()[static_cast<int>(tab)];
}
// Defined in the folders of their worlds.
std::vector<ComparisonTab> map_comparison_tabs();
ComparisonTab ranking_tab();
ComparisonTab dominance_tab();

}  // namespace pathscope
