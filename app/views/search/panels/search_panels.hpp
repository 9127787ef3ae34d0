// The search view's panels, one file each.
#pragma once

#include <optional>

#include "base/cell.hpp"
#include "base/node_key.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

class Document;
class SearchView;
struct Layers;
struct Scene;
struct SearchSettings;

void best_cost_panel(const Ui& ui, SearchView& view);
void breakpoint_panel(const Ui& ui, SearchView& view);
void node_panel(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected);
void compare_panel(const Ui& ui, SearchView& view, Document& document);
void graph_panel(const Ui& ui, Document& document);
// What can still be set of a graph under a trace.
void traced_graph_panel(const Ui& ui, Document& document);
void own_heuristic_panel(const Ui& ui, SearchView& view, const Scene& scene,
                         std::optional<NodeKey>& selected);
void heuristic_panel(const Ui& ui, SearchView& view, Document& document, Layers& layers,
                     std::optional<NodeKey>& selected, std::optional<Cell> pointed);
void open_list_panel(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected);
void plan_panel(const Ui& ui, SearchView& view, Document& document, Layers& layers);
void program_panel(const Ui& ui, SearchView& view, const SearchSettings& plan, int seed);
void query_panel(const Ui& ui, Document& document);
void repair_panel(const Ui& ui, SearchView& view);
void solutions_panel(const Ui& ui, SearchView& view);
void space_panel(const Ui& ui, SearchView& view, Layers& layers, SearchSettings& plan);
void step_panel(const Ui& ui, SearchView& view, Document& document, Layers& layers,
                std::optional<NodeKey>& selected, std::optional<Cell> pointed);
void trace_panel(const Ui& ui, SearchView& view, std::optional<NodeKey>& selected);

}  // namespace pathscope
