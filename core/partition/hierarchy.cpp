#include "partition/hierarchy.hpp"

#include <queue>

#include "base/parallel.hpp"
#include "base/text.hpp"

namespace pathscope {

Hierarchy::Hierarchy(const GridGraph& graph, const SearchSettings& settings, Progress* progress)
    : PartitionGraph(graph),
      regions_(settings.regions == RegionKind::Rooms
                   ? room_regions(graph, progress)
                   : cluster_regions(graph, settings.cluster, progress)),
      region_side_(settings.regions == RegionKind::Rooms ? 16 : settings.cluster),
      inner_moves_(regions_.size()),
      number_within_(regions_.size()),
      sizes_(std::ranges::max(regions_) + 1),
      doors_(sizes_.size()) {
  for (std::size_t node = 0; node < regions_.size(); ++node) {
    if (regions_[node] >= 0) number_within_[node] = sizes_[regions_[node]]++;
  }
  stages_.emplace_back("Divide the free cells into regions.");
  add_doors(find_crossings());
  double work = 0;
  for (std::size_t region = 0; region < doors_.size(); ++region)
    work += static_cast<double>(doors_[region].size()) * sizes_[region];
  check_partition_size(work, 2e9, "expansions");
  join_doors(progress);
  finish("Join the doors of each region by their true costs within it.");
}

void Hierarchy::join_doors(Progress* progress) {
  // For each door, the links out of it and the links into it.
  std::vector<std::array<std::vector<Link>, 2>> ways(points()->size());
  parallel_for(ways.size(), ways.size() < 1000 ? 1 : threads_for(progress),
               [&](std::size_t door, int /*thread*/) {
                 report(progress,
                        0.2 + 0.8 * static_cast<double>(door) / static_cast<double>(ways.size()));
                 const Cell cell = cell_at(point(static_cast<int>(door)));
                 ways[door] = {attach(cell),
                               graph_.is_symmetric() ? std::vector<Link>() : attach_backward(cell)};
               });
  for (int door = 0; door < std::ssize(ways); ++door) {
    const auto [out, in] = std::exchange(ways[door], {});
    for (std::size_t index = 0; index < out.size(); ++index) {
      if (out[index].to > door)
        join(door, out[index].to, out[index].cost, (in.empty() ? out : in)[index].cost);
    }
  }
}

// The moves between regions, sorted by pair of regions and then in reading order. A diagonal move
// counts only if both cells beside it are walls.
std::vector<Hierarchy::Crossing> Hierarchy::find_crossings() {
  std::vector<Crossing> crossings;
  for (NodeId node = 0; node < graph_.node_count(); ++node) {
    for (const Edge edge : graph_.edges(node)) {
      if (regions_[edge.to] == regions_[node])
        inner_moves_[node] |= move_bit(edge.cell - graph_.cell(node));
      if (regions_[edge.to] <= regions_[node]) continue;
      const Cell from = graph_.cell(node);
      const Point middle = centre(from + edge.cell) / 2.0;
      const Point half = Point(edge.cell.y - from.y, edge.cell.x - from.x) / 2.0;
      const bool straight = half.x == 0 || half.y == 0;
      if (straight) stages_.back().outlines.push_back({middle - half, middle + half});
      if (straight || (!graph_.grid().is_free({from.x, edge.cell.y}) &&
                       !graph_.grid().is_free({edge.cell.x, from.y})))
        crossings.push_back({node, edge});
    }
  }
  std::ranges::stable_sort(crossings, {}, [&](const Crossing& crossing) {
    return std::pair(regions_[crossing.from], regions_[crossing.edge.to]);
  });
  return crossings;
}

void Hierarchy::add_doors(const std::vector<Crossing>& crossings) {
  constexpr std::size_t kWidest = 10;
  const auto continues = [&](const Crossing& one, const Crossing& next) {
    return regions_[one.from] == regions_[next.from] &&
           regions_[one.edge.to] == regions_[next.edge.to] &&
           glm::length(centre(one.edge.cell - next.edge.cell)) < 3;
  };
  Stage stage("Put a door in the middle of each opening between two regions.");
  stage.disc_name = "Door";
  for (std::size_t first = 0, end = 1; first < crossings.size(); first = end++) {
    while (end < crossings.size() && end - first < kWidest &&
           continues(crossings[end - 1], crossings[end]))
      ++end;
    const auto& [from, edge] = crossings[(first + end - 1) / 2];
    const int near_side = door_node(from);
    const Edge back =
        *graph_.edges(from, move_bit(edge.cell - graph_.cell(from)), Direction::Backward);
    join(near_side, door_node(edge.to), edge.cost, back.cost);
    stage.discs.emplace_back(centre(graph_.cell(from) + edge.cell) / 2.0, 0.4);
  }
  stages_.push_back(std::move(stage));
}

int Hierarchy::door_node(NodeId cell) {
  std::vector<int>& doors = doors_[regions_[cell]];
  const auto known =
      std::ranges::find(doors, centre(graph_.cell(cell)), [&](int door) { return point(door); });
  return known != doors.end() ? *known : doors.emplace_back(add_node(centre(graph_.cell(cell))));
}

// Dial's algorithm: cells whose costs differ by less than a move cannot improve each other, so they
// need no sorting. A move leads at most two such rounds ahead.
std::vector<Cost> Hierarchy::even_costs_within(NodeId source) const {
  std::vector<Cost> costs(sizes_[regions_[source]], kInfiniteCost);
  costs[number_within_[source]] = 0;
  std::array<std::vector<NodeId>, 3> rounds = {{{source}}};
  const Cost move = graph_.least_cost(0);
  for (Cost least = 0; !rounds[0].empty() || !rounds[1].empty(); least += move) {
    for (const NodeId node : rounds[0]) {
      const Cost cost = costs[number_within_[node]];
      if (cost < least) continue;
      // Testing all eight without a branch is quicker than mispredicting a few.
      MoveMask better = 0;
      for (int way = 0; way < 8; ++way) {
        const NodeId to = node + graph_.offset(way) * (inner_moves_[node] >> way & 1);
        better |= MoveMask{cost + graph_.least_cost(way) < costs[number_within_[to]]} << way;
      }
      for (; better != 0; better &= better - 1) {
        const int way = std::countr_zero(better);
        const NodeId to = node + graph_.offset(way);
        costs[number_within_[to]] = cost + graph_.least_cost(way);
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
  std::vector<Cost> costs(sizes_[regions_[source]], kInfiniteCost);
  std::priority_queue<std::pair<Cost, NodeId>, std::vector<std::pair<Cost, NodeId>>, std::greater<>>
      open;
  for (open.emplace(costs[number_within_[source]] = 0, source); !open.empty();) {
    const auto [cost, node] = open.top();
    open.pop();
    if (cost > costs[number_within_[node]]) continue;
    for (const Edge edge : graph_.edges(node, inner_moves_[node], direction)) {
      if (cost + edge.cost >= costs[number_within_[edge.to]]) continue;
      open.emplace(costs[number_within_[edge.to]] = cost + edge.cost, edge.to);
    }
  }
  return costs;
}

std::vector<PartitionGraph::Link> Hierarchy::links_to_doors(Cell cell, Direction direction) const {
  const std::vector<Cost> costs = costs_within(graph_.node(cell), direction);
  std::vector<Link> found;
  for (const int door : doors_[regions_[graph_.node(cell)]])
    found.push_back({door, costs[number_within_[graph_.node(cell_at(point(door)))]]});
  return found;
}

std::optional<Cost> Hierarchy::direct(Cell from, Cell to) const {
  if (regions_[graph_.node(from)] != regions_[graph_.node(to)]) return std::nullopt;
  return costs_within(graph_.node(from))[number_within_[graph_.node(to)]];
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
