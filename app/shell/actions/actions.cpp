#include "shell/actions/actions.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "base/lookup.hpp"
#include "platform/clipboard.hpp"
#include "platform/host.hpp"
#include "platform/web_page.hpp"
#include "shell/actions/action_table.hpp"
#include "views/search/search_view.hpp"

namespace pathscope {
namespace {

void quit(Model& model) {
  model.guard_typed([&model] {
    model.guard_unsaved([&model] { model.guard_lesson([&model] { model.quitting = true; }); });
  });
}

std::string needs_other_readings(Model& model) {
  if (model.document().has_other_readings()) return "";
  return "This is for mazes, tables, graphs, pictures and levels that other programs have saved.";
}

std::string needs_sight_checks(Model& model) {
  const Run* run = model.search().pane().run();
  return run != nullptr && run->outcome.sight_checks > 0 ? needs_search_view(model)
                                                         : "This search makes no sight checks.";
}

void clear_scene(Scene& scene) {
  scene.world().clear();
  scene.world().decor.remarks.clear();
  scene.pane().changes.clear();
}

void add_file_actions(ActionTable& table) {
  table.group("File");
  table.add_dialog("new", "New…", "Ctrl+N", Dialog::New);
  table.add_dialog("open", "Open…", "Ctrl+O", Dialog::Open);
  table.add("reread", "Read it another way…", "", needs_other_readings,
            [](Model& model) { model.files.read_another_way(); });
  table.section();
  table.add("save", "Save", "Ctrl+S", [](Model& model) {
    // While a lesson is being written, it is what there is to save.
    model.lesson_player.modified() && model.lesson_player.page() != nullptr
        ? model.files.save_lesson()
        : model.files.save();
  });
  table.add_dialog("save-as", "Save as…", "Ctrl+Shift+S", Dialog::Save);
  table.section();
  table.add_dialog("figure", "Export a picture…", "Ctrl+E", Dialog::Figure);
  table.section();
  if (is_in_browser()) {
    add_sharing_actions(table);
  } else {
    table.add("quit", "Quit", "Ctrl+Q", quit);
  }
  // Only the trace's panel offers it, so its group is in no menu.
  table.group("Heuristic");
  table.add_dialog("open-table", "Open a table of h, or a Python function…", "", Dialog::OpenTable);
  table.group("Trace");
  table.add_dialog("open-trace-map", "Choose the trace's map…", "", Dialog::OpenMap);
  add_program_actions(table);
}

void add_edit_actions(ActionTable& table) {
  table.group("Edit");
  table.add("undo", "Undo", "Ctrl+Z", [](Model& model) { model.document().undo(); }).why_not =
      [](Model& model) { return model.document().can_undo() ? "" : "There is nothing to undo."; };
  table.add("redo", "Redo", "Ctrl+Shift+Z or Ctrl+Y", [](Model& model) { model.document().redo(); })
      .why_not = [](Model& model) {
    return model.document().can_redo() ? "" : "There is nothing to redo.";
  };
  table.section();
  add_clipboard_actions(table);
  table.section();
  add_selection_actions(table);
  table.section();
  table.add_dialog("generate", "Generate a map…", "Ctrl+G", Dialog::Generate).takes = kTakesMaps;
  table.add_dialog("resize", "Resize…", "Ctrl+R", Dialog::Resize).takes = kTakesMaps;
  table.add("underlay", "Picture under the map…", "", kTakesMaps, [](Model& model) {
    if (model.scene().world().decor.underlays.empty())
      return model.dialogs.open(Dialog::OpenUnderlay);
    model.editor().chosen = {Item::Kind::Underlay, 0};
  });
  add_graph_edit_actions(table);
  table.add("clear", "Clear", "Ctrl+Backspace",
            [](Model& model) { model.document().edit(clear_scene); });
  const Takes one_goal = {kTakesMapsAndGraphs.worlds, feature::kSeveralGoals};
  table.add("swap", "Swap start and goal", "X", one_goal, [](Model& model) {
    model.document().edit([](Scene& scene) { scene.world().swap_ends(); });
  });
  table.section();
  table.add_dialog("describe", "Title and note…", "", Dialog::Describe);
}

void add_panel_actions(ActionTable& table) {
  table.add_dialog("find", "Find…", "Ctrl+P", Dialog::Find);
  table
      .add("show-settings", "Settings", "Ctrl+,",
           [](Model& model) { model.show_settings(!model.shows_settings()); })
      .checked = &Model::shows_settings;
  const auto shows_steps = [](Model& model) {
    return model.uses_sheets ? model.sheet == Sheet::Result : model.preferences.shows_steps;
  };
  table
      .add("show-steps", "Result and steps", "Ctrl+.",
           [shows_steps](Model& model) {
             if (!model.uses_sheets) model.preferences.shows_steps ^= true;
             if (model.uses_sheets)
               model.sheet = shows_steps(model) ? std::nullopt : std::optional(Sheet::Result);
           })
      .checked = shows_steps;
}

void add_view_actions(ActionTable& table) {
  table.group("View");
  for (const Mode mode : kModes) {
    const Choice& choice =
        find_parameter(scene_parameters(), "view")->choices[static_cast<int>(mode)];
    Action& view =
        table.add("view-" + choice.id, choice.label, std::to_string(static_cast<int>(mode) + 1),
                  view_takes(mode), [mode](Model& model) { model.editor().mode = mode; });
    view.checked = [mode](Model& model) { return model.editor().mode == mode; };
  }
  table.section();
  add_panel_actions(table);
  table.section();
  table.add("fit", "Fit the map", "F", [](Model& model) { model.workbench.fit(); });
  Action& visible =
      table.add("visible", "All that is in sight", "V", kTakesSquares, [](Model& model) {
        Overlay& overlay = model.layers().overlay;
        overlay = overlay == Overlay::Visible ? Overlay::None : Overlay::Visible;
      });
  visible.checked = [](Model& model) { return model.layers().overlay == Overlay::Visible; };
  add_exhibit_actions(table);
  table.add("zoom-in", "Zoom in", "= or +",
            [](Model& model) { model.workbench.camera.zoom(1.5, model.workbench.bounds()); });
  table.add("zoom-out", "Zoom out", "-",
            [](Model& model) { model.workbench.camera.zoom(1 / 1.5, model.workbench.bounds()); });
  table.section();
  table.add("dark", "Dark theme", "Ctrl+D", [](Model& model) { model.preferences.dark ^= true; })
      .checked = [](Model& model) { return model.preferences.dark; };
  table.group("Help");
  table.add_dialog("shortcuts", "Shortcuts", "F1", Dialog::Shortcuts);
  table.add_dialog("about", "About Pathscope", "", Dialog::About);
}

void add_playing_actions(ActionTable& table) {
  const auto change_speed = [](double factor) {
    return [factor](Model& model) {
      double& speed = model.view().playback.speed;
      speed = std::clamp(speed * factor, Playback::kSlowest, Playback::kInstant);
    };
  };
  table.group("Playing");
  table.add("play", "Play or pause", "Space",
            [](Model& model) { model.view().playback.play_or_pause(); });
  table.add("step-forward", "Step forward", "Right",
            [](Model& model) { model.view().move_step(+1); });
  table.add("step-back", "Step back", "Left", [](Model& model) { model.view().move_step(-1); });
  table.add("line-forward", "Next line of pseudocode", "Down", needs_search_view,
            [](Model& model) { model.search().step_by_line(+1); });
  table.add("line-back", "Previous line of pseudocode", "Up", needs_search_view,
            [](Model& model) { model.search().step_by_line(-1); });
  table.add("check-forward", "Next sight check", "Shift+Down", needs_sight_checks,
            [](Model& model) { model.search().step_by_line(+1, true); });
  table.add("check-back", "Previous sight check", "Shift+Up", needs_sight_checks,
            [](Model& model) { model.search().step_by_line(-1, true); });
  table.add("to-start", "Go to the start", "Home", [](Model& model) { model.view().seek(0); });
  table.add("to-end", "Go to the end", "End",
            [](Model& model) { model.view().seek(model.view().playback.last()); });
  table.add("faster", "Faster", ".", change_speed(2));
  table.add("slower", "Slower", ",", change_speed(0.5));
}

void add_clock_actions(ActionTable& table) {
  const auto needs_clock = [](Model& model) -> std::string {
    return model.view().clock() != nullptr ? "" : "This is for the view Fleets.";
  };
  const auto seeking = [](int by) {
    return [by](Model& model) { model.view().seek_time(model.view().clock()->step() + by); };
  };
  table.add("time-play", "Play or pause the plan's time", "Shift+Space", needs_clock,
            [](Model& model) {
              model.view().playback.pause();
              model.view().clock()->play_or_pause();
            });
  table.add("time-step-forward", "Next time of the plan", "Ctrl+Right", needs_clock, seeking(+1));
  table.add("time-step-back", "Previous time of the plan", "Ctrl+Left", needs_clock, seeking(-1));
  table.add("time-to-start", "Go to time 0", "Ctrl+Home", needs_clock, seeking(-kLongestPlan));
  table.add("time-to-end", "Go to the plan's last time", "Ctrl+End", needs_clock,
            seeking(kLongestPlan));
}

void add_tool_actions(ActionTable& table) {
  for (const ToolInfo& info : tools()) {
    table.group((info.takes.worlds & kTakesMaps.worlds) != 0 ? "Tools" : "Graphs and puzzles");
    Action& action = table.add(std::string("tool-") + info.id, info.label, info.shortcut,
                               [&info](Model& model) { model.editor().tool = info.tool; });
    action.checked = [&info](Model& model) { return model.editor().tool == info.tool; };
    action.takes = info.takes;
    action.why_not = [&info](Model& model) {
      return info.serves(model.editor().mode, model.scene().world())
                 ? ""
                 : "This tool belongs to another view.";
    };
  }
  table.add("larger-brush", "Larger brush", "]", [](Model& model) {
    model.editor().brush_size = std::min(model.editor().brush_size + 1, Editor::kLargestBrush);
  });
  table.add("smaller-brush", "Smaller brush", "[", [](Model& model) {
    model.editor().brush_size = std::max(model.editor().brush_size - 1, 1);
  });
  table.add("deselect", "Select nothing, or stop presenting", "Escape", [](Model& model) {
    model.editor().select_nothing();
    model.presenting = false;
  });
}

}  // namespace

std::string Action::first_keys() const {
  return as_on_the_keys(shortcut.substr(0, shortcut.find(" or ")));
}

std::string Action::refusal(Model& model) const {
  const std::string reason = why_refused("This", takes, model.scene().world());
  return !reason.empty() ? reason + "." : why_not ? why_not(model) : "";
}

std::span<const Action> actions() {
  static const std::vector<Action> rows = [] {
    ActionTable table;
    for (const auto add :
         {add_file_actions, add_edit_actions, add_view_actions, add_playing_actions,
          add_clock_actions, add_compare_actions, add_teaching_actions, add_homework_actions,
          add_breakpoint_actions, add_tool_actions})
      add(table);
    return table.rows;
  }();
  return rows;
}

const Action& find_action(std::string_view id) {
  return find_row(actions(), id, "action");
}

std::string as_on_the_keys(std::string shortcut) {
  if (is_on_a_mac()) boost::replace_all(shortcut, "Ctrl+", "Cmd+");
  return shortcut;
}

const Action* action_with_shortcut(std::string_view shortcut, Model& model) {
  for (const Action& action : actions()) {
    if (contains(split(action.shortcut, " "), shortcut) && action.refusal(model).empty())
      return &action;
  }
  return nullptr;
}

void perform(Model& model, const Action& action) {
  if (!action.refusal(model).empty()) return;
  // A drag must not go on over a scene that the action replaces.
  if (action.group == "File" || action.group == "Edit") model.editor().release();
  if (!model.editor().dragging()) model.document().end_gesture();
  model.messages.attempt([&] { action.run(model); });
  if (!model.editor().dragging()) model.document().end_gesture();
}

ActionLook ModelCommands::look_of(std::string_view action) {
  const Action& row = find_action(action);
  return {row.label, row.first_keys(), row.refusal(model_), row.checked && row.checked(model_)};
}

void ModelCommands::perform(std::string_view action) {
  pathscope::perform(model_, find_action(action));
}

void ModelCommands::show_setting(std::string_view key) {
  model_.show_setting(key);
}

void ModelCommands::copy(const std::string& text, std::string news) {
  if (model_.messages.attempt([&] { set_clipboard_text(text); }))
    model_.messages.announce(std::move(news));
}

void ModelCommands::offer_file(std::string name, FileMaker make) {
  model_.files.offer_file(std::move(name), std::move(make));
}

}  // namespace pathscope
