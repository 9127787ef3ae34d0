#include "partition/hierarchy.hpp"

#include <queue>

#include "base/parallel.hpp"
#include "base/text.hpp"

namespace pathscope {

Hierarchy::Hierarchy(const GridGraph& graph, const SearchSettings& settings, Progress* progress)
    : PartitionGraph(graph),
      regions_(settings.regions == RegionKind::Rooms
                   ? Regions::rooms(graph, progress)
                   : Regions::clusters(graph, settings.cluster, progress)),
      has_rooms_(settings.regions == RegionKind::Rooms) {
  Stage& borders = stages_.emplace_back("Divide the free cells into regions.");
  doorways_ = choose_doorways(find_crossings(regions_.all_squares(), &borders));
  Stage& doors =
      stages_.emplace_back("Put a door in the middle of each opening between two regions.");
  doors.disc_name = "Door";
  for (const auto& [from, edge] : doorways_)
    doors.discs.emplace_back(centre(graph.cell(from) + edge.cell) / 2.0, 0.4);
  add_doors();
  find_interiors(progress);
  join_doors();
}

Hierarchy::Hierarchy(const Hierarchy& earlier, const GridGraph& graph,
                     std::span<const Cell> changed)
    : PartitionGraph(graph),
      regions_(earlier.regions_),
      has_rooms_(false),
      interiors_(earlier.interiors_) {
  // A cell affects the moves of its neighbours, and a region the doorways of the squares round it.
  const std::vector<Cell> renewed = regions_.squares_near(changed, 1);
  for (const Cell square : renewed) {
    for (const int region : regions_.renew(graph, square)) interiors_[region] = nullptr;
  }
  const std::vector<Cell> squares = regions_.squares_near(renewed, regions_.side());
  const auto by_row = [](Cell cell) { return std::pair(cell.y, cell.x); };
  std::vector<Crossing> kept;
  std::ranges::copy_if(earlier.doorways_, std::back_inserter(kept), [&](const Crossing& doorway) {
    return !std::ranges::binary_search(
        squares, by_row(regions_.square_of(graph.cell(doorway.from))), {}, by_row);
  });
  std::ranges::merge(
      kept, choose_doorways(find_crossings(squares, nullptr)), std::back_inserter(doorways_),
      [&](const Crossing& one, const Crossing& other) { return order_of(one) < order_of(other); });
  add_doors();
  find_interiors(nullptr);
  join_doors();
}

std::pair<NodeId, NodeId> Hierarchy::order_of(const Crossing& crossing) const {
  return {regions_.first_cell(regions_.of(crossing.from)),
          regions_.first_cell(regions_.of(crossing.edge.to))};
}

// The moves from these squares to later regions, sorted by pair of regions and then in reading
// order. A diagonal move counts only if both cells beside it are walls.
std::vector<Hierarchy::Crossing> Hierarchy::find_crossings(std::span<const Cell> squares,
                                                           Stage* borders) const {
  std::vector<Crossing> crossings;
  const auto add_from = [&](Cell from) {
    const NodeId node = graph_.node(from);
    for (const Edge edge : graph_.edges(node, ~regions_.inner_moves(node))) {
      if (const auto [own, other] = order_of({node, edge}); other < own) continue;
      const Point middle = centre(from + edge.cell) / 2.0;
      const Point half = Point(edge.cell.y - from.y, edge.cell.x - from.x) / 2.0;
      const bool straight = half.x == 0 || half.y == 0;
      if (straight && borders != nullptr)
        borders->outlines.push_back({middle - half, middle + half});
      if (straight || (!graph_.grid().is_free({from.x, edge.cell.y}) &&
                       !graph_.grid().is_free({edge.cell.x, from.y})))
        crossings.push_back({node, edge});
    }
  };
  for (const Cell square : squares) regions_.each_cell_in(square, add_from);
  std::ranges::stable_sort(crossings, {},
                           [&](const Crossing& crossing) { return order_of(crossing); });
  return crossings;
}

// The crossing in the middle of each opening.
std::vector<Hierarchy::Crossing> Hierarchy::choose_doorways(
    const std::vector<Crossing>& crossings) const {
  constexpr std::size_t kWidest = 10;
  const auto continues = [&](const Crossing& one, const Crossing& next) {
    return order_of(one) == order_of(next) && length_of(one.edge.cell - next.edge.cell) < 3;
  };
  std::vector<Crossing> doorways;
  for (std::size_t first = 0, end = 1; first < crossings.size(); first = end++) {
    while (end < crossings.size() && end - first < kWidest &&
           continues(crossings[end - 1], crossings[end]))
      ++end;
    doorways.push_back(crossings[(first + end - 1) / 2]);
  }
  return doorways;
}

void Hierarchy::add_doors() {
  doors_.resize(regions_.count());
  for (const auto& [from, edge] : doorways_) {
    const int near_side = door_node(from);
    const Edge back =
        *graph_.edges(from, move_bit(edge.cell - graph_.cell(from)), Direction::Backward);
    join(near_side, door_node(edge.to), edge.cost, back.cost);
  }
}

int Hierarchy::door_node(NodeId cell) {
  std::vector<int>& doors = doors_[regions_.of(cell)];
  const auto known = std::ranges::find(doors, cell, [&](int door) { return door_cells_[door]; });
  if (known != doors.end()) return *known;
  doors.reserve(8);
  door_cells_.push_back(cell);
  return doors.emplace_back(add_node(centre(graph_.cell(cell))));
}

// Floods each region from each of its doors, unless its interior is known already.
void Hierarchy::find_interiors(Progress* progress) {
  interiors_.resize(doors_.size());
  const auto cell_of = [&](int door) { return door_cells_[door]; };
  std::vector<std::pair<Interior*, std::size_t>> rows;
  double work = 0;
  for (int region = 0; region < regions_.count(); ++region) {
    work += static_cast<double>(doors_[region].size()) * regions_.size(region);
    if (interiors_[region] &&
        std::ranges::equal(interiors_[region]->cells, doors_[region], {}, {}, cell_of))
      continue;
    const auto interior = std::make_shared<Interior>();
    std::ranges::transform(doors_[region], std::back_inserter(interior->cells), cell_of);
    interior->costs.resize(interior->cells.size() * interior->cells.size());
    for (std::size_t row = 0; row < interior->cells.size(); ++row)
      rows.emplace_back(interior.get(), row);
    interiors_[region] = interior;
  }
  check_partition_size(work, 2e9, "expansions");
  parallel_for(
      rows.size(), rows.size() < 1000 ? 1 : threads_for(progress),
      [&](std::size_t index, int /*thread*/) {
        report(progress, 0.2 + 0.8 * static_cast<double>(index) / static_cast<double>(rows.size()));
        const auto [interior, row] = rows[index];
        const std::vector<Cost> costs = costs_within(interior->cells[row]);
        std::ranges::transform(interior->cells, &interior->costs[row * interior->cells.size()],
                               [&](NodeId cell) { return costs[regions_.number_within(cell)]; });
      });
}

void Hierarchy::join_doors() {
  for (int door = 0; door < std::ssize(door_cells_); ++door) {
    const int region = regions_.of(door_cells_[door]);
    const std::vector<int>& doors = doors_[region];
    const std::vector<Cost>& costs = interiors_[region]->costs;
    const std::size_t own = std::ranges::find(doors, door) - doors.begin();
    for (std::size_t other = own + 1; other < doors.size(); ++other)
      join(door, doors[other], costs[own * doors.size() + other],
           costs[other * doors.size() + own]);
  }
  finish("Join the doors of each region by their true costs within it.");
}

// Dial's algorithm: cells whose costs differ by less than a move cannot improve each other, so they
// need no sorting. A move leads at most two such rounds ahead.
std::vector<Cost> Hierarchy::even_costs_within(NodeId source) const {
  std::vector<Cost> costs(regions_.size(regions_.of(source)), kInfiniteCost);
  costs[regions_.number_within(source)] = 0;
  std::array<std::vector<NodeId>, 3> rounds = {{{source}}};
  const Cost move = graph_.least_cost(0);
  for (Cost least = 0; !rounds[0].empty() || !rounds[1].empty(); least += move) {
    for (const NodeId node : rounds[0]) {
      const Cost cost = costs[regions_.number_within(node)];
      if (cost < least) continue;
      // Testing all eight without a branch is quicker than mispredicting a few.
      MoveMask better = 0;
      for (int way = 0; way < 8; ++way) {
        const NodeId to = node + graph_.offset(way) * (regions_.inner_moves(node) >> way & 1);
        better |= MoveMask{cost + graph_.least_cost(way) < costs[regions_.number_within(to)]}
                  << way;
      }
      for (; better != 0; better &= better - 1) {
        const int way = std::countr_zero(better);
        const NodeId to = node + graph_.offset(way);
        costs[regions_.number_within(to)] = cost + graph_.least_cost(way);
        rounds[cost + graph_.least_cost(way) < least + 2 * move ? 1 : 2].push_back(to);
      }
    }
    rounds[0].clear();
    std::ranges::rotate(rounds, rounds.begin() + 1);
  }
  return costs;
}

std::vector<Cost> Hierarchy::costs_within(NodeId source, Direction direction) const {
  if (!graph_.has_terrain()) return even_costs_within(source);
  std::vector<Cost> costs(regions_.size(regions_.of(source)), kInfiniteCost);
  std::priority_queue<std::pair<Cost, NodeId>, std::vector<std::pair<Cost, NodeId>>, std::greater<>>
      open;
  for (open.emplace(costs[regions_.number_within(source)] = 0, source); !open.empty();) {
    const auto [cost, node] = open.top();
    open.pop();
    if (cost > costs[regions_.number_within(node)]) continue;
    for (const Edge edge : graph_.edges(node, regions_.inner_moves(node), direction)) {
      if (cost + edge.cost >= costs[regions_.number_within(edge.to)]) continue;
      open.emplace(costs[regions_.number_within(edge.to)] = cost + edge.cost, edge.to);
    }
  }
  return costs;
}

std::vector<PartitionGraph::Link> Hierarchy::links_to_doors(Cell cell, Direction direction) const {
  const std::vector<Cost> costs = costs_within(graph_.node(cell), direction);
  std::vector<Link> found;
  for (const int door : doors_[regions_.of(graph_.node(cell))])
    found.push_back({door, costs[regions_.number_within(door_cells_[door])]});
  return found;
}

std::optional<Cost> Hierarchy::direct(Cell from, Cell to) const {
  if (regions_.of(graph_.node(from)) != regions_.of(graph_.node(to))) return std::nullopt;
  return costs_within(graph_.node(from))[regions_.number_within(graph_.node(to))];
}

CoarseGrid::CoarseGrid(const GridGraph& graph, const SearchSettings& settings, Progress* progress)
    : PartitionGraph(graph),
      side_(settings.cluster),
      across_((graph.grid().width() + side_ - 1) / side_),
      nodes_(across_ * ((graph.grid().height() + side_ - 1) / side_), -1) {
  check_partition_size(static_cast<double>(nodes_.size()), 4e6, "blocks");
  Stage& stage = stages_.emplace_back(
      "Lay a coarse grid over the map, and keep every block that has a free cell.");
  std::vector<std::vector<int>> joined;
  for (NodeId node = 0; node < graph.node_count(); ++node) {
    if (node % 65536 == 0) report(progress, 1.0 * node / graph.node_count());
    const Cell cell = graph.cell(node);
    if (!graph.grid().is_free(cell)) continue;
    if (block_of(cell) < 0) {
      const Path corners = outline_at(cell);
      nodes_[cell.y / side_ * across_ + cell.x / side_] = add_node((corners[0] + corners[2]) / 2.0);
      for (int corner = 0; corner < 4; ++corner)
        stage.outlines.push_back({corners[corner], corners[(corner + 1) % 4]});
      joined.emplace_back();
    }
    for (const Edge edge : graph.edges(node)) {
      const auto [one, other] = std::minmax({block_of(cell), block_of(edge.cell)});
      if (edge.to < node && one != other && !contains(joined[one], other))
        join(one, joined[one].emplace_back(other));
    }
  }
  finish("Join two blocks if any move leads from one into the other.");
}

Path CoarseGrid::outline_at(Cell cell) const {
  const Cell first = Cell{cell.x / side_, cell.y / side_} * side_;
  const Cell end = {std::min(graph_.grid().width(), first.x + side_),
                    std::min(graph_.grid().height(), first.y + side_)};
  return {corner_point(first), corner_point({end.x, first.y}), corner_point(end),
          corner_point({first.x, end.y})};
}

}  // namespace pathscope
