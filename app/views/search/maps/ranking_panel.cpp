// "Which should I use?": the methods in order, their cost against their time, and the winner to
// copy.
#include "base/text.hpp"
#include "document/document.hpp"
#include "io/scene/examples.hpp"
#include "platform/web_page.hpp"
#include "views/search/maps/method_text.hpp"
#include "views/search/search_view.hpp"
#include "widgets/plot_widget.hpp"
#include "widgets/results_table.hpp"
#include "widgets/row.hpp"
#include "widgets/slider.hpp"
#include "widgets/table_widget.hpp"

namespace pathscope {
namespace {

// In a new pane or, when all four are taken, in the active one.
void open_in_pane(SearchView& view, Document& document, const PaneSettings& method) {
  document.edit([&](Scene& scene) {
    if (!contains(scene.panes, method))
      (scene.panes.size() < 4 ? scene.panes.emplace_back() : scene.pane(view.active)) = method;
    view.active = std::ranges::find(scene.panes, method) - scene.panes.begin();
  });
}

void copy_buttons(const Ui& ui, Row& row, const Document& document, const PaneSettings& winner) {
  const Scene& scene = document.scene();
  const std::optional<Scene>& saved = document.saved();
  // The command overrides the file's settings, but cannot repeat answers to questions about it.
  const bool is_in_file = !document.source().empty() && saved && saved->has_same_world(scene) &&
                          saved->seed == scene.seed && !document.has_other_readings();
  std::filesystem::path path = document.source().empty() || is_built_in(document.source())
                                   ? document.stem()
                                   : document.source();
  const std::string file = without_inner_folders(
      is_in_file ? document.source() : path.replace_extension(".json").string());
  const std::string news = is_in_file ? "Copied"
                                      : fmt::format("Copied. It reads {}, so save the scene first.",
                                                    path.filename().string());
  row.add_button("Copy command");
  if (button(ui, "Copy command"))
    ui.commands.copy(as_command(winner, file, (is_in_file ? *saved : scene).pane()), news);
  row.add_button("Copy C++");
  if (button(ui, "Copy C++"))
    ui.commands.copy(
        as_cpp(winner, file, scene.map().start.value_or(Cell()), scene.map().goal.value_or(Cell())),
        news);
}

// Returns the row that was clicked, if one was.
std::optional<std::size_t> ranking_table(const Ui& ui, const Comparison& tried,
                                         const std::vector<std::size_t>& ranked,
                                         const PaneSettings& active) {
  std::vector<Column> columns = {{tried.table.first_column, 3.4F, false, 150}};
  for (const Table::Column& column : tried.table.columns) columns.push_back({column.name});
  std::vector<std::size_t> order = ranked;
  for (std::size_t row = 0; row < tried.methods.size(); ++row) {
    if (!contains(ranked, row)) order.push_back(row);
  }
  std::optional<std::size_t> clicked;
  TableWidget table(ui, "ranking", columns);
  table.wrapped_rows(static_cast<int>(order.size()), [&](int place) {
    const Table::Row& row = tried.table.rows[order[place]];
    const auto& [settings, why_apart] = tried.methods[order[place]];
    if (table.select("method " + row.name, settings == active)) clicked = order[place];
    tooltip(ui, "Click to open it in a pane.");
    std::vector<std::string> texts = {why_apart.empty()
                                          ? fmt::format("{}. {}", place + 1, row.name)
                                          : fmt::format("Not ranked: {}. {}", row.name, why_apart)};
    for (std::size_t column = 0; column < row.values.size(); ++column)
      texts.push_back(table_number(row.values[column], tried.table.columns[column].decimals));
    ImGui::PushStyleColor(ImGuiCol_Text, why_apart.empty() ? ui.theme.text : ui.theme.muted);
    table.cells(texts);
    ImGui::PopStyleColor();
  });
  return clicked;
}

// Returns the row whose dot was clicked, if one was. A few very long paths would flatten the rest.
std::optional<std::size_t> cost_time_plot(const Ui& ui, const Comparison& tried,
                                          const std::vector<std::size_t>& ranked) {
  constexpr double kShortestTime = 1e-4;
  const auto value = [&](std::size_t row, Criterion column) {
    return *tried.table.rows[row].values[static_cast<int>(column)];
  };
  const double lowest = value(ranking(tried, Criterion::Cost).front(), Criterion::Cost);
  Plot plot = {.title = "Cost against time, up to 25% above the lowest",
               .x_label = "Milliseconds for a query",
               .series = {{{}, ui.theme.accent, false, 3.5F}},
               .from_zero = false,
               .is_x_logarithmic = true};
  Series& dots = plot.series[0];
  std::vector<std::size_t> rows;
  for (const std::size_t row : ranked) {
    if (value(row, Criterion::Cost) > 1.25 * lowest) continue;
    rows.push_back(row);
    dots.points.emplace_back(std::log10(std::max(kShortestTime, value(row, Criterion::Time))),
                             value(row, Criterion::Cost));
    dots.point_labels.push_back(tried.table.rows[row].name);
  }
  if (!rows.empty() && rows.front() == ranked.front()) {
    dots.point_labels.front().clear();
    plot.series.push_back(
        {{dots.points.front()}, ui.theme.path, false, 5, tried.table.rows[rows.front()].name});
  }
  const Path& points = plot.series[0].points;
  const PlotFrame frame =
      plot_widget(ui, plot, std::max(180.0F, ImGui::GetContentRegionAvail().y / ui.scale - 1));
  const auto gap = [&](Point dot) { return glm::distance(frame.to_screen(dot), ui.input.mouse); };
  const auto nearest = std::ranges::min_element(points, {}, gap);
  if (!ImGui::IsItemHovered() || gap(*nearest) > ui.target(16) / 2) return std::nullopt;
  const std::size_t row = rows[nearest - points.begin()];
  tooltip(ui, tried.table.rows[row].name);
  return ImGui::IsItemClicked() ? std::optional(row) : std::nullopt;
}

void show_ranking(const Ui& ui, SearchView& view, Document& document, const Comparison& tried) {
  Comparer& comparer = view.comparer;
  // Rows that were sorted as they came would move under the mouse.
  if (comparer.job().busy())
    return note(
        ui, counted(tried.methods.size(), "method") + " tried so far. Cancel shows their ranking.");
  if (ranking(tried, comparer.criterion).empty()) {
    note(ui, "No method takes all of this scene.");
    if (const auto row = ranking_table(ui, tried, {}, document.scene().pane(view.active)))
      open_in_pane(view, document, tried.methods[*row].settings);
    return;
  }
  Row row;
  auto criterion = static_cast<int>(comparer.criterion);
  row.add(ImGui::CalcTextSize("Rank by").x);
  ImGui::AlignTextToFramePadding();
  text(ui, "Rank by");
  row.add(ui.px(340));
  segments(ui, {"Cost", "Turns", "Clearance", "Expansions", "Time"}, criterion, ui.px(340));
  tooltip(ui, "What to rank by. Of two equal methods, the quicker comes first.");
  comparer.criterion = static_cast<Criterion>(criterion);
  const std::vector<std::size_t> ranked = ranking(tried, comparer.criterion);

  const std::string winner = "Winner: " + tried.table.rows[ranked.front()].name;
  row.add(ui.px(220));
  // Its width is fixed, so that the buttons after it stay where they are.
  ImGui::Dummy({ui.px(220), ImGui::GetFrameHeight()});
  draw_text(ui.canvas, {last_item_box().min.x, last_item_box().middle().y}, {0, 0.5F}, winner,
            fitted_type(ui.canvas, winner, {ui.px(kBodyType), ui.theme.text, true}, ui.px(220)));
  ui.said(winner);
  copy_buttons(ui, row, document, tried.methods[ranked.front()].settings);
  std::optional<std::size_t> clicked;
  two_parts(
      ui, 0.6F, std::max(ui.px(190), ImGui::GetContentRegionAvail().y),
      [&] { clicked = ranking_table(ui, tried, ranked, document.scene().pane(view.active)); },
      [&] {
        if (const auto dot = cost_time_plot(ui, tried, ranked)) clicked = dot;
      });
  if (clicked) open_in_pane(view, document, tried.methods[*clicked].settings);
}

void narrow_for_ranking(Comparer::Request& request, const Comparer& comparer,
                        std::size_t /*active_pane*/) {
  request.scene.panes = {common_ground(request.scene.pane())};
  request.scene.map().start = request.scene.map().goal = std::nullopt;
  request.keep_queries(comparer.ranked_queries);
}

}  // namespace

ComparisonTab ranking_tab() {
  return {Comparer::Tab::Ranking,
          "Which should I use?",
          kTakesMaps,
          330,
          narrow_for_ranking,
          [](const Comparer::Request& request, Progress& progress, const RowWatcher& after_row) {
            return try_methods(map_scene(request.scene), request.queries, request.count, &progress,
                               after_row);
          },
          show_ranking,
          [](const Ui& ui, Comparer& comparer, const Document&) {
            slider(ui, "Queries to rank by", comparer.ranked_queries, {1, 1000, 0, true},
                   fmt::format("{} queries", comparer.ranked_queries));
            tooltip(ui, "Every method runs the same queries: a scenario's, or random ones.");
          },
          true};
}

}  // namespace pathscope
