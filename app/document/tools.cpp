#include "document/tools.hpp"

#include <algorithm>

namespace pathscope {
namespace {

constexpr Views kInEveryView;
constexpr Takes kInEveryWorld = {};

constexpr ToolInfo kToolTable[] = {
    {Tool::Wall, "wall", "Wall brush", "B", "Drag to paint walls, right-drag to erase"},
    {Tool::Eraser, "eraser", "Eraser", "E", "Drag to erase walls and terrain"},
    {Tool::Line, "line", "Line", "L", "Drag to draw a line, right-drag to erase one"},
    {Tool::Rectangle, "rectangle", "Rectangle of cells", "R",
     "Drag to fill a rectangle, right-drag to clear one"},
    {Tool::Fill, "fill", "Fill", "G", "Click to fill a region, right-click to clear it"},
    {Tool::Terrain, "terrain", "Terrain brush", "T", "Drag to paint terrain, right-drag to erase",
     Mode::Search},
    {Tool::Pick, "pick", "Eyedropper", "K", "Click a cell to take its terrain for the brush",
     Mode::Search},
    {Tool::Select, "select", "Select", "S",
     "Drag round cells to select them, or click a shape or a label. Then drag to move it"},
    {Tool::Link, "link", "Link", "J",
     "Drag between two cells for a teleporter, a ladder or a jump. Click its cost to change it",
     Mode::Search},
    {Tool::OneWayCells, "one-way-cells", "One-way cells", "Shift+J",
     "Drag the way that they lead, right-drag to erase", Mode::Search},
    {Tool::Door, "door", "Door", "Shift+D",
     "Click to add a door, or to open or shut one; right-click to remove it", Mode::Search},
    {Tool::Circle, "circle", "Circle", "C", "Drag from the centre to add a circle", kInEveryView,
     kTakesSquares},
    {Tool::Box, "box", "Rectangle shape", "Shift+R",
     "Drag from corner to corner to add a rectangle", kInEveryView, kTakesSquares},
    {Tool::Polygon, "polygon", "Polygon", "P",
     "Click each corner, then the first again; right-click to cancel", kInEveryView, kTakesSquares},
    {Tool::Label, "label", "Label", "W", "Click where a text should stand, and type it"},
    {Tool::Arrow, "arrow", "Arrow", "Shift+W", "Drag from the arrow's tail to its tip"},
    {Tool::Source, "source", "Source of force", "O",
     "Click to add a source, or drag to set its reach", Mode::Fields},
    {Tool::Agent,
     "agent",
     "Another agent",
     "A",
     "Drag from its start to its goal",
     {Mode::Fields, Mode::Fleets}},
    {Tool::Mover, "mover", "Moving obstacle", "Shift+O", "Drag along its route", Mode::Fields},
    {Tool::People, "people", "Agent brush", "N",
     "Drag to add agents to the group, right-drag to take them away", Mode::Crowds},
    {Tool::Spawn, "spawn", "Spawn area", "Shift+N",
     "Drag out an area in which the group's agents appear", Mode::Crowds},
    {Tool::Exit, "exit", "Exit", "Shift+E", "Drag out an exit", Mode::Crowds},
    {Tool::Lead, "lead", "Lead the predators", "Q", "While it plays, predators go to the cursor",
     Mode::Crowds},
    {Tool::Draw, "draw", "Nodes and two-way edges", "N",
     "Click for a node, drag for an edge, click a label to type, right-click to delete",
     kInEveryView, kTakesGraphs},
    {Tool::OneWay, "one-way", "Nodes and one-way edges", "A",
     "Drag for a one-way edge, click an edge to reverse it, right-click to delete", kInEveryView,
     kTakesGraphs},
    {Tool::MoveNode, "move-node", "Move nodes", "M",
     "Drag a node, click a name, an h or a cost to type, right-click to delete", kInEveryView,
     kTakesGraphs},
    {Tool::Start, "start", "Set the start", "S", "Click the node to start from", kInEveryView,
     kTakesGraphs},
    {Tool::Goal, "goal", "Set goals", "G",
     "Click a node to add or remove a goal; right-click to make it the only goal", kInEveryView,
     kTakesGraphs},
    {Tool::Slide, "slide", "Slide tiles", "S",
     "On the start, click a tile to slide it, or drag it onto another to swap them", kInEveryView,
     kTakesPuzzles},
    {Tool::Inspect, "inspect", "Inspect", "I",
     "Click a cell, a node or an agent, or hover over a field (Ctrl with any tool)", kInEveryView,
     kInEveryWorld},
    {Tool::Ruler, "ruler", "Ruler", "M", "Drag between two cells to test the line of sight",
     Mode::Search, kTakesSquares},
    {Tool::Pan, "pan", "Pan", "H", "Drag to move the map (Shift+drag or middle-drag with any tool)",
     kInEveryView, kInEveryWorld},
    {Tool::Pointer, "pointer", "Pointer", "Shift+I",
     "Point at something, or click a node to select it", kInEveryView, kInEveryWorld},
    {Tool::Pen, "pen", "Pen", "Shift+P",
     "Drag to draw over the picture, right-click to wipe it clean", kInEveryView, kInEveryWorld},
};

}  // namespace

std::span<const ToolInfo> tools() {
  return kToolTable;
}

std::span<const ToolGroup> tool_groups() {
  using enum Tool;
  static const std::vector<ToolGroup> groups = {
      {"Pan", {Pan}},
      {"Look", {Inspect, Ruler}},
      {"Wall", {Wall}},
      {"Erase", {Eraser}},
      {"Draw", {Line, Rectangle, Fill, Link, OneWayCells, Door}},
      {"Terrain", {Terrain, Pick}},
      {"Select", {Select}},
      {"Shapes", {Circle, Box, Polygon}},
      {"Notes", {Label, Arrow}},
      {"Agents", {Agent, Source, Mover, People, Spawn, Exit, Lead}},
      {"Move", {MoveNode}},
      {"Edges", {Draw, OneWay}},
      {"Start", {Start}},
      {"Goal", {Goal}},
      {"Slide", {Slide}}};
  return groups;
}

const ToolInfo& info_of(Tool tool) {
  return *std::ranges::find(tools(), tool, &ToolInfo::tool);
}

}  // namespace pathscope
