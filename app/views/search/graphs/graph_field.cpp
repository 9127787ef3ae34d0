#include "views/search/graphs/graph_field.hpp"

#include "base/error.hpp"
#include "widgets/widgets.hpp"
#include "world/graphs/graph_edits.hpp"

namespace pathscope {
namespace {

void fill_in(GraphField& field, const NamedGraph& graph) {
  if (field.kind == GraphLabel::Kind::Cost) {
    field.texts = {fmt::format("{}", graph.links[field.link].cost), ""};
    return;
  }
  const std::optional<double> h = graph.nodes[graph.find(field.node)].h;
  field.texts = {field.node, h ? fmt::format("{}", *h) : ""};
}

// Throws InputError.
void take_typed(Scene& scene, GraphField& field, GraphLabel::Kind kind, std::string typed) {
  typed = trim(typed);
  if (kind == GraphLabel::Kind::Name) {
    rename_node(scene.as<GraphWorld>(), field.node, typed);
    field.node = typed;
    return;
  }
  std::ranges::replace(typed, ',', '.');
  if (kind == GraphLabel::Kind::Cost)
    return set_link_cost(scene.as<GraphWorld>(), field.link, edge_cost_in(typed));
  set_estimate(scene.as<GraphWorld>(), field.node,
               typed.empty() ? std::nullopt : std::optional(estimate_in(typed)));
}

// Each key takes effect at once. So a refused text, such as "1/2", must also undo the "1".
void take_or_refuse(Document& document, GraphField& field, GraphLabel::Kind kind,
                    const std::string& typed) {
  if (!field.before || field.before->kind != kind)
    field.before = {kind, document.scene(), field.node};
  Scene changed = field.before->scene;
  field.node = field.before->node;
  field.mistake.clear();
  try {
    take_typed(changed, field, kind, typed);
  } catch (const InputError& error) {
    changed = field.before->scene;
    if (!typed.empty()) field.mistake = error.what();
  }
  document.edit([&](Scene& scene) { scene = changed; });
}

// True while it has the keyboard.
bool field_row(const Ui& ui, GraphField& field, GraphLabel::Kind kind, const char* label,
               Document& document) {
  std::string& typed = field.texts[kind == GraphLabel::Kind::Estimate ? 1 : 0];
  ImGui::AlignTextToFramePadding();
  ImGui::TextDisabled("%s", label);
  ImGui::SameLine(ui.px(48));
  ImGui::SetNextItemWidth(ui.px(kind == GraphLabel::Kind::Cost ? 60 : 96));
  if (field.age < 2 && field.kind == kind) focus_next_item();
  if (text_field(ui, fmt::format("Typed {}", label), typed, "",
                 ImGuiInputTextFlags_AutoSelectAll)) {
    take_or_refuse(document, field, kind, typed);
  }
  return ImGui::IsItemActive();
}

}  // namespace

void show_graph_field(const Ui& ui, GraphTools& tools, Document& document) {
  GraphField& field = *tools.field;
  const auto graph = document.scene().as<GraphWorld>().graph;
  const bool is_cost = field.kind == GraphLabel::Kind::Cost;
  if (is_cost ? field.link >= graph->links.size() : graph->find(field.node) == kNoNode)
    return tools.field.reset();
  if (field.age == 0) fill_in(field, *graph);
  const Box& map = tools.drawn.viewport.box;
  const Vec corner =
      tools.drawn.viewport.to_screen(field.at) + Vec(tools.drawn.radius * 0.8F + ui.px(4));
  ImGui::SetNextWindowPos(
      glm::max(map.min, glm::min(corner, map.max - ui.px(is_cost ? 116 : 152, 30))));
  if (field.age == 0) ImGui::SetNextWindowFocus();
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(5, 4));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(4, 3));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.px(4, 2));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1.0F);
  ImGui::Begin(
      "graph field", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
  bool is_active = is_cost ? field_row(ui, field, field.kind, "Cost", document)
                           : field_row(ui, field, GraphLabel::Kind::Name, "Name", document);
  if (!is_cost) is_active |= field_row(ui, field, GraphLabel::Kind::Estimate, "h", document);
  if (!field.mistake.empty()) text(ui, field.mistake, ui.theme.bad, kSmallType);
  ImGui::End();
  ImGui::PopStyleVar(4);
  // Tab passes the keyboard on with a frame between.
  field.idle = is_active || ++field.age < 3 ? 0 : field.idle + 1;
  field.age += is_active;
  const bool undoes = ui.input.pressed("Ctrl+Z") && ImGui::GetIO().WantTextInput;
  if (field.idle > 1 || undoes) tools.field.reset();
  if (undoes) ui.commands.perform("undo");
}

}  // namespace pathscope
