#include "teaching/homework/worksheet.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "analysis/comparison.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "course/exercise.hpp"
#include "render/figures/svg_canvas.hpp"
#include "views/headless_renderer.hpp"
#include "views/pane_layout.hpp"
#include "views/pane_painter.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

constexpr const char* kWorksheetStyle = R"(@page { margin: 14mm }
body { font: 14px/1.35 Inter, Helvetica, Arial, sans-serif; max-width: 720px; margin: 24px auto }
section + section { break-before: page }
header, footer { display: flex; justify-content: space-between; align-items: baseline; gap: 24px }
h1 { font-size: 22px; margin: 0 } ul { padding-left: 20px; margin: 8px 0 }
svg { display: block; max-width: 100%; max-height: 400px; margin: 0 auto 12px }
table { border-collapse: collapse; width: 99.8% } tr { break-inside: avoid }
td, th { border: 1px solid #999; padding: 4px 8px; height: 24px; text-align: left; white-space: nowrap; min-width: 32px }
td:last-child { width: 58%; white-space: normal; font-size: 12px } td span { white-space: nowrap }
.line { display: inline-block; width: 200px; border-bottom: 1px solid #000 }
@media print {
body { margin: 0 auto }
.small { display: flex; flex-direction: column; min-height: 98vh; font-size: 12px; line-height: 1.25 }
.small p { margin: 6px 0 } .small ul { margin: 0 0 4px }
.small svg { flex: 1 0 190px; height: 0; width: 100%; margin-bottom: 6px }
.small td, .small th { padding: 0 8px; height: 20px }
}
)";
constexpr const char* kLineToWriteOn = R"(<span class="line"></span>)";

// A line breaks between the entries of a frontier, and never within one.
std::string html_cell(const std::string& cell) {
  std::vector<std::string> entries;
  for (const std::string_view entry : split(cell, ";")) entries.push_back(xml_text(trim(entry)));
  return entries.size() < 2 ? xml_text(cell)
                            : fmt::format("<span>{}</span>", join(entries, ";</span> <span>"));
}

std::string html_row(const std::vector<std::string>& cells, const char* tag) {
  std::string html = "<tr>";
  for (const std::string& cell : cells) html += fmt::format("<{0}>{1}</{0}>", tag, html_cell(cell));
  return html + "</tr>\n";
}

std::string html_table(const WorksheetTable& table) {
  std::string html = fmt::format("<table>\n<thead>{}</thead>\n", html_row(table.front(), "th"));
  for (const auto& row : std::span(table).subspan(1))
    html += row.size() > 1 ? html_row(row, "td")
                           : fmt::format("<tr><td colspan=\"{}\">{}</td></tr>\n",
                                         table.front().size(), xml_text(row.front()));
  return html + "</table>\n";
}

std::string html_rules(const Run& run) {
  std::string html = "<ul>\n";
  for (const std::string& rule : worksheet_rules(run))
    html += fmt::format("<li>{}</li>\n", xml_text(rule));
  return html + "</ul>\n";
}

ViewState view_for_paper(const ViewState& given, bool answered) {
  ViewState view_state = {
      scene_of_pane(given.scene, given.pane), {}, answered ? ViewState::kEnd : 0};
  view_state.scene.mode = Mode::Search;
  view_state.layers.open = view_state.layers.closed = view_state.layers.parents =
      view_state.layers.scans = answered;
  view_state.layers.tree = view_state.layers.frontier = Shown::Off;
  view_state.layers.faults = false;
  // That layer would leave out some numbers of a large map, and paper needs them all.
  view_state.layers.coordinates = false;
  view_state.layers.numbers = answered || worksheet_of(view_state.scene).question_has_numbers;
  worksheet_of(view_state.scene).check_fits(view_state.scene);
  return view_state;
}

void check_fits_paper(const Run& run) {
  if (!run.algorithm().has_open_list())
    throw InputError("a sampler has no worksheet, as nobody can foresee a random sample");
  if (run.algorithm().space == NeededSpace::Whole)
    throw InputError("a contraction hierarchy has no worksheet, as nobody can foresee its levels");
  if (run.outcome.expanded > kMostPaperSteps)
    throw input_error("a worksheet may have {} steps, and this search takes {}: {}",
                      kMostPaperSteps, with_commas(run.outcome.expanded),
                      run.scene.pane().search == SearchKind::Tree
                          ? "a tree search can run in circles, so give it a limit (max_expansions)"
                          : "bring the goal nearer");
}

// In print, the drawing of such a sheet takes just the room that is left on its page.
bool fits_one_page(const Scene& scene, const WorksheetTable& table) {
  constexpr std::size_t kMostRows = 21;
  return table.size() <= kMostRows && worksheet_of(scene).is_small(scene);
}

// The name comes again, as the table may run on to another sheet.
std::string last_questions(const std::string& name) {
  return fmt::format(
      "<p>Draw the path that you found. What does it cost? {0}</p>\n"
      "<footer><div>Is there a cheaper path? {0}</div>{1}</footer>\n",
      kLineToWriteOn, name);
}

std::string answers_preface(const Run& run) {
  return fmt::format("{}. {}{}", run.verdict.headline(), run.verdict.explanation(),
                     why_unmarkable(run.scene).empty()
                         ? " The table shows one order of ties. Other orders are right too."
                         : "");
}

}  // namespace

Worksheet lay_out_worksheet(const ViewState& view_state, const WorksheetOptions& options,
                            Progress* progress) {
  HeadlessRenderer renderer(view_for_paper(view_state, options.answered), false, progress);
  const Run& run = *renderer.workbench.search().pane().run();
  check_fits_paper(run);
  Worksheet sheet = {fmt::format("{}: {}", options.answered ? "Answers" : "Worksheet",
                                 worksheet_of(run.scene).titles_settings ? pane_label(run.scene)
                                                                         : run.algorithm().label),
                     answered_table(run), ""};
  if (!options.answered)
    sheet.table = blank_table(sheet.table,
                              std::max(options.most_steps, static_cast<int>(run.outcome.expanded)));
  const std::string name =
      options.name.empty() ? kLineToWriteOn : fmt::format("<bdi>{}</bdi>", xml_text(options.name));
  sheet.html = fmt::format(
      "<section{}>\n<header><h1>{}</h1><div>Name: {}</div></header>\n<p><b>{}</b></p>\n{}{}{}{}"
      "</section>\n",
      fits_one_page(run.scene, sheet.table) ? " class=\"small\"" : "", xml_text(sheet.title), name,
      xml_text(options.answered ? answers_preface(run) : worksheet_task(run)), html_rules(run),
      worksheet_of(run.scene).drawing(renderer.workbench, renderer.theme), html_table(sheet.table),
      options.answered ? "" : last_questions(options.name.empty() ? "" : name));
  return sheet;
}

WorksheetTable with_last_questions(WorksheetTable table) {
  for (const char* question :
       {"Path that you found", "What does it cost?", "Is there a cheaper path?"})
    table.push_back({question, ""});
  return table;
}

std::string worksheet_document(std::span<const Worksheet> sheets) {
  std::string body;
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    // Each drawing counts its ids from the beginning.
    std::string html = sheets[index].html;
    boost::replace_all(html, "id=\"clip", fmt::format("id=\"page{}-clip", index));
    boost::replace_all(html, "\"url(#clip", fmt::format("\"url(#page{}-clip", index));
    body += html;
  }
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"/><title>{}</title>\n"
      "<style>\n{}</style></head>\n<body>\n{}</body></html>\n",
      xml_text(sheets.front().title), kWorksheetStyle, body);
}

std::string make_worksheet(const ViewState& view_state, Progress* progress) {
  return worksheet_document(std::array{lay_out_worksheet(view_state, {}, progress)});
}

std::string make_answers(const ViewState& view_state, Progress* progress) {
  return worksheet_document(
      std::array{lay_out_worksheet(view_state, {.answered = true}, progress)});
}

std::string fitted_drawing(Workbench& workbench, const Theme& theme) {
  const Scene& scene = workbench.scene();
  const Bounds world = scene.world().bounds();
  const Vec extent(world.max - world.min);
  const Vec margin = workbench.world().look.margin;
  const Box box = {
      Vec(0), {720, std::min(480.0F, extent.y / extent.x * (720 - 2 * margin.x) + 2 * margin.y)}};
  SvgCanvas canvas(box.max);
  workbench.camera.now = fitted(world, box, {box.min + margin, box.max - margin});
  paint_panes(canvas, workbench, theme, {box, {box}}, 1);
  return canvas.document();
}

}  // namespace pathscope
