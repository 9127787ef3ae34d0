#include "shell/dialogs/findable.hpp"

#include <ranges>

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "catalog/algorithms.hpp"
#include "catalog/maps/partitions.hpp"
#include "catalog/settings.hpp"
#include "export/exports.hpp"
#include "io/scene/examples.hpp"
#include "shell/actions/actions.hpp"
#include "shell/model.hpp"
#include "views/maps/fleets/fleet_view.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

using Findables = std::vector<Findable>;

std::string why_no_view(Model& model, Mode view) {
  const std::string reason = why_refused("This", view_takes(view), model.scene().world());
  return reason.empty() ? "" : reason + ".";
}

auto editing_pane(std::function<void(PaneSettings&)> change) {
  return [change = std::move(change)](Model& model) {
    model.editor().mode = Mode::Search;
    model.document().edit([&](Scene& scene) { change(scene.pane(model.search().active)); });
  };
}

// What people call a command that has another label.
std::string other_words_for(const Action& action) {
  static const std::map<std::string, std::string> words = {
      {"generate", "maze rooms caves random"},
      {"resize", "map size width height"},
      {"clear", "walls map erase all empty"},
      {"figure", "png svg gif image screenshot print"},
      {"present", "full screen projector slides"},
      {"ranking", "best method algorithm benchmark copy command c++"},
      {"check", "admissible inadmissible consistent why expansions"},
      {"tool-terrain", "water road forest swamp cost name"}};
  return words.contains(action.id) ? action.group + " " + words.at(action.id) : action.group;
}

void add_interface_scales(Findables& all) {
  for (const double scale : {1.0, 1.25, 1.5})
    all.push_back({fmt::format("Interface scale: {}%", scale * 100), "Command",
                   "font text size larger smaller", "",
                   [scale](Model& model) { model.preferences.scale = scale; }});
}

void add_commands(Findables& all, Model& model) {
  for (const Action& action : actions()) {
    const std::string keys = action.first_keys();
    if (action.id != "find")
      all.push_back({(action.group == "Copy as" ? "Copy as " : "") + action.label,
                     keys.empty() ? "Command" : keys, other_words_for(action),
                     action.refusal(model), [&action](Model& any) { perform(any, action); }});
  }
  for (const Export& row : exports()) {
    if (can_take(row.takes, model.scene().world()))
      all.push_back({row.label, "Export", row.summary,
                     row.serves(model.editor().mode) ? "" : "This belongs to another view.",
                     [&row](Model& any) { any.files.offer_export(row); }});
  }
}

void add_methods(Findables& all, Model& model) {
  const Scene& scene = model.scene();
  const PaneSettings& pane = scene.pane(model.search().active);
  const Features held =
      scene.world().features(feature::kAnyWorld | feature::kMixedTerrain | feature::kSeveralGoals);
  const auto add = [&](const AlgorithmInfo& algorithm) {
    all.push_back({menu_label(algorithm), "Algorithm",
                   fmt::format("{} {} {}", algorithm.id, fmt::join(algorithm.other_ids, " "),
                               algorithm.summary),
                   why_not_chosen(algorithm, held),
                   editing_pane([&algorithm](PaneSettings& settings) {
                     choose_algorithm(settings, algorithm);
                   })});
  };
  std::ranges::for_each(algorithms(), add);
  for (const PaneSettings& other : pane.other_sources()) add(algorithm_of(other));
  const auto suits = [&](const NamedHeuristic& any) {
    return (any.is_for & scene.world().layout()) != 0;
  };
  for (const NamedHeuristic& heuristic : rules_of(scene).heuristics | std::views::filter(suits))
    all.push_back({heuristic.label, "Heuristic", heuristic.summary,
                   why_unused(pane, "heuristic", scene.world().kind()),
                   editing_pane([&heuristic](PaneSettings& settings) {
                     settings.heuristic = heuristic.id;
                   })});
}

void add_fleet_methods(Findables& all, Model& model) {
  for (const FleetMethod method : kFleetPlanners)
    all.push_back({choice_of(method).label, "For many agents",
                   fmt::format("mapf algorithm {}", info_of(method).summary),
                   why_no_view(model, Mode::Fleets), [method](Model& any) {
                     any.editor().mode = Mode::Fleets;
                     FleetView::choose_method(any.document(), method);
                   }});
}

void add_setting(Findables& all, Mode view, const ParameterInfo& setting, std::string refusal) {
  std::string words = fmt::format("{} {}", setting.key, setting.help);
  for (const Choice& choice : setting.choices) words += " " + choice.label;
  all.push_back({setting.label,
                 std::array{"Setting", "Setting of fields", "Setting of crowds",
                            "Setting of fleets"}[static_cast<int>(view)],
                 std::move(words), std::move(refusal), [view, key = setting.key](Model& any) {
                   any.editor().mode = view;
                   any.show_setting(key);
                 }});
}

void add_settings(Findables& all, Model& model) {
  const PaneSettings& pane = model.scene().pane(model.search().active);
  const Features world = model.scene().world().kind();
  for (const ParameterInfo& setting : search_parameters())
    add_setting(all, Mode::Search, setting, why_unused(pane, setting.key, world));
  ParameterInfo partition = {"partition", "Partition", "How the map is divided."};
  for (const Partition& each : partitions()) partition.choices.push_back({each.id, each.label});
  add_setting(all, Mode::Search, partition, why_no_view(model, Mode::Fields));
  add_setting(all, Mode::Search, {"Expression", "Your own heuristic", "Type an expression for h."},
              why_no_view(model, Mode::Fields));
  add_setting(all, model.editor().mode, *find_parameter(scene_parameters(), "seed"), "");
  const auto add_all = [&](Mode view, const auto& settings) {
    for (const ParameterInfo& setting : settings)
      add_setting(all, view, setting, why_no_view(model, view));
  };
  add_all(Mode::Fields, field_parameters());
  add_all(Mode::Crowds, crowd_parameters());
  add_all(Mode::Crowds, group_parameters());
  add_all(Mode::Crowds, mix_parameters());
  add_all(Mode::Fleets, fleet_parameters());
}

// A layer is switched at once, as the map shows the result.
void add_layers(Findables& all, Model& model, Mode view) {
  for (const Parameter<Layers>& layer : map_layers(view)) {
    const auto add = [&](std::string label, double value) {
      all.push_back({std::move(label), "Layer", layer.help, why_no_view(model, view),
                     [layer, view, value](Model& any) {
                       any.editor().mode = view;
                       layer.set(any.layers(), value);
                     }});
    };
    const bool is_on = layer.get(model.layers()) != 0;
    if (layer.type == ParameterInfo::Type::Switch)
      add(layer.label + (is_on ? ": hide" : ": show"), is_on ? 0 : 1);
    for (int index = 0; const Choice& choice : layer.choices)
      add(layer.label + ": " + choice.label, index++);
  }
}

Findables built_in_files() {
  Findables all;
  const auto add = [&](const Example& row, std::string_view prefix, const char* kind,
                       const char* about) {
    const Json json = Json::parse(row.json);
    const std::string name = std::string(prefix) + row.id;
    all.push_back({json.at("title").text(), kind,
                   name + " " + (json.find(about) != nullptr ? json.at(about).text() : ""), "",
                   [name](Model& any) { any.files.open(name); }});
  };
  for (const Example& row : lessons()) add(row, kLessonPrefix, "Lesson", "summary");
  for (const Example& row : examples()) add(row, kExamplePrefix, "Example", "note");
  return all;
}

// Small letters, without the hyphens that people type or leave out at will.
std::string as_sought(const std::string& words) {
  std::string plain = lower_case(words);
  std::ranges::replace(plain, '-', ' ');
  return plain;
}

}  // namespace

Findables findables(Model& model) {
  static const Findables files = built_in_files();
  Findables all;
  add_methods(all, model);
  add_fleet_methods(all, model);
  add_commands(all, model);
  add_interface_scales(all);
  add_settings(all, model);
  for (const Mode view : kModes) add_layers(all, model, view);
  all.insert(all.end(), files.begin(), files.end());
  return all;
}

std::vector<std::size_t> matches(const Findables& all, const std::string& typed) {
  const std::string wanted(trim(as_sought(typed)));
  const std::vector<std::string_view> words = split(wanted, " ");
  const auto holds_all = [&](const std::string& text) {
    return std::ranges::all_of(words, [&](std::string_view word) { return contains(text, word); });
  };
  std::vector<std::pair<int, std::size_t>> found;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Findable& entry = all[index];
    const std::string label = as_sought(entry.label);
    if (!holds_all(label + as_sought(fmt::format(" {} {}", entry.kind, entry.other_words))))
      continue;
    const int distance = label == wanted             ? 0
                         : label.starts_with(wanted) ? 2
                         : holds_all(label)          ? 4
                                                     : 8;
    found.emplace_back(distance + (entry.refusal.empty() ? 0 : 3), index);
  }
  std::ranges::sort(found);
  std::vector<std::size_t> order(found.size());
  std::ranges::transform(found, order.begin(), &std::pair<int, std::size_t>::second);
  return order;
}

}  // namespace pathscope
