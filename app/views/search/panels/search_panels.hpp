// The search view's panels, one file each.
#pragma once

#include <optional>

#include "base/node_key.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

class Document;
class SearchView;
struct Guarantee;
struct Layers;

struct PaneSettings;

void best_cost_panel(const Ui& ui, SearchView& view);
void breakpoint_panel(const Ui& ui, SearchView& view);
void node_panel(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected);
void open_list_panel(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected);
void program_panel(const Ui& ui, SearchView& view, const PaneSettings& settings, int seed);
void query_panel(const Ui& ui, Document& document);
void repair_panel(const Ui& ui, SearchView& view);
void solutions_panel(const Ui& ui, SearchView& view);
void space_panel(const Ui& ui, SearchView& view, Layers& layers, PaneSettings& settings,
                 Features held);
void trace_panel(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected);

// The parts from which each world builds its settings panel. `held` are the world's features.
void algorithm_combo(const Ui& ui, PaneSettings& settings, Features held);
void edit_settings(const Ui& ui, PaneSettings& settings, std::initializer_list<const char*> keys,
                   Features world = kTakesMaps.worlds);
void own_settings(const Ui& ui, PaneSettings& settings, Features world = kTakesMaps.worlds);
void guarantee_card(const Ui& ui, const Guarantee& guarantee);
void beside_buttons(const Ui& ui);

}  // namespace pathscope
