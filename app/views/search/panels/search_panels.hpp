// The search view's panels, one file each.
#pragma once

#include <optional>

#include "base/node_key.hpp"
#include "widgets/row.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

class Document;
class ProgramRunner;
class Scene;
class SearchView;
struct AlgorithmInfo;
struct Cause;
struct Guarantee;
struct Layers;

struct PaneSettings;
struct ProgramNotes;
struct SharedState;

void best_cost_panel(const Ui& ui, SearchView& view);
void breakpoint_panel(const Ui& ui, SearchView& view);
void node_panel(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected);
void open_list_panel(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected);
void program_panel(const Ui& ui, SearchView& view, Document& document,
                   const PaneSettings& settings);
void query_panel(const Ui& ui, Document& document);
void repair_panel(const Ui& ui, SearchView& view);
void solutions_panel(const Ui& ui, SearchView& view);
void space_panel(const Ui& ui, SearchView& view, Layers& layers, PaneSettings& settings,
                 Features held);

void effort_panel(const Ui& ui, SearchView& view, Document& document);
void trace_panel(const Ui& ui, SearchView& view, const SharedState& shared);
// A watched program's source and variables. False, with nothing shown, for any other run.
bool source_panel(const Ui& ui, SearchView& view, const Layers& layers);
void test_button(const Ui& ui, ProgramRunner& runner, const Scene& scene,
                 const PaneSettings& settings);
// These let the user change a program that has no file, such as a lesson's.
void edit_code_button(const Ui& ui, SearchView& view, const Scene& scene);
void edit_code_panel(const Ui& ui, SearchView& view, const Scene& scene);
void blamed_line(const Ui& ui, const ProgramNotes& program, const Cause& cause);
// Stands in place of the result until a program has run.
void program_prompt(const Ui& ui, ProgramRunner& runner);

// Buttons that lead to the settings that a message names.
void setting_links(const Ui& ui, const std::string& message);

// The parts from which each world builds its bar and its settings. `held` are the world's features.
// An algorithm in a menu: its name there, why it cannot be chosen, and the choice itself. What runs
// only on the grid brings the grid with it.
std::string menu_label(const AlgorithmInfo& algorithm);
std::string why_not_chosen(const AlgorithmInfo& algorithm, Features held);
void choose_algorithm(PaneSettings& settings, const AlgorithmInfo& algorithm);
float method_menu_width(const Ui& ui, const Row& row);
void algorithm_combo(const Ui& ui, Row& row, PaneSettings& settings, Features held);
// The settings have these two as well, so they stand only in a bar that has the room.
void weight_slider(const Ui& ui, Row& row, PaneSettings& settings, Features world);
void guarantee_chip(const Ui& ui, Row& row, const Guarantee& guarantee);
void edit_settings(const Ui& ui, PaneSettings& settings, std::initializer_list<const char*> keys,
                   Features world = kTakesMaps.worlds);
void own_settings(const Ui& ui, PaneSettings& settings, Features world = kTakesMaps.worlds);
std::string headline_of(const Guarantee& guarantee);
void guarantee_card(const Ui& ui, const Guarantee& guarantee);
void beside_buttons(const Ui& ui);

}  // namespace pathscope
