#include "partition/regions.hpp"

#include <utility>

#include "world/maps/clearance.hpp"

namespace pathscope {

Regions::Regions(const GridGraph& graph, int side, std::span<const int> groups, Progress* progress)
    : size_{graph.grid().width(), graph.grid().height()},
      side_(side),
      labels_(graph.node_count(), -1),
      numbers_within_(graph.node_count()),
      inner_moves_(graph.node_count()) {
  for (const Cell square : all_squares()) {
    if (square.x == 0) report(progress, 0.2 * square.y / size_.y);
    label(graph, square, groups);
  }
}

void Regions::label(const GridGraph& graph, Cell square, std::span<const int> groups) {
  const auto is_inside = [&](Cell cell) {
    const Cell offset = cell - square;
    return std::min(offset.x, offset.y) >= 0 && std::max(offset.x, offset.y) < side_;
  };
  std::vector<NodeId> waiting;
  each_cell_in(square, [&](Cell cell) {
    const NodeId seed = graph.node(cell);
    if (labels_[seed] >= 0 || graph.rows().is_wall(cell.y, cell.x)) return;
    const int region = labels_[seed] = add_region(seed);
    for (waiting = {seed}; !waiting.empty();) {
      const NodeId node = waiting.back();
      waiting.pop_back();
      inner_moves_[node] = 0;
      for (const Edge edge : graph.edges(node)) {
        if (!is_inside(edge.cell) || (!groups.empty() && groups[edge.to] != groups[node])) continue;
        inner_moves_[node] |= move_bit(edge.cell - graph.cell(node));
        if (std::exchange(labels_[edge.to], region) < 0) waiting.push_back(edge.to);
      }
    }
  });
  each_cell_in(square, [&](Cell cell) {
    const NodeId node = graph.node(cell);
    if (labels_[node] >= 0) numbers_within_[node] = regions_[labels_[node]].size++;
  });
}

int Regions::add_region(NodeId first_cell) {
  if (unused_.empty()) {
    unused_.push_back(count());
    regions_.emplace_back();
  }
  const int region = unused_.back();
  unused_.pop_back();
  regions_[region] = {first_cell, 0};
  return region;
}

std::vector<int> Regions::renew(const GridGraph& graph, Cell square) {
  std::vector<int> old;
  each_cell_in(square, [&](Cell cell) {
    const int region = std::exchange(labels_[graph.node(cell)], -1);
    if (region >= 0 && first_cell(region) == graph.node(cell)) old.push_back(region);
  });
  unused_.insert(unused_.end(), old.begin(), old.end());
  label(graph, square, {});
  return old;
}

std::vector<Cell> Regions::squares_near(std::span<const Cell> cells, int reach) const {
  std::vector<Cell> squares;
  for (const Cell cell : cells) {
    const Cell first = square_of({std::max(0, cell.x - reach), std::max(0, cell.y - reach)});
    for (int y = first.y; y <= std::min(size_.y - 1, cell.y + reach); y += side_) {
      for (int x = first.x; x <= std::min(size_.x - 1, cell.x + reach); x += side_)
        squares.push_back({x, y});
    }
  }
  std::ranges::sort(squares, {}, [](Cell square) { return std::pair(square.y, square.x); });
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  return squares;
}

std::vector<Cell> Regions::all_squares() const {
  return squares_near(std::array{Cell{}}, kLongestSide);
}

Regions Regions::clusters(const GridGraph& graph, int side, Progress* progress) {
  return {graph, side, {}, progress};
}

// A watershed: cells join in order of falling clearance, and two basins stay apart if they meet
// where it is much narrower than either.
Regions Regions::rooms(const GridGraph& graph, Progress* progress) {
  constexpr int kLargestSide = 64;
  const std::vector<float> clearance = clearances(graph.grid(), kLargestSide / 2.0);
  std::vector<int> order;
  for (int node = 0; node < std::ssize(clearance); ++node) {
    if (clearance[node] > 0) order.push_back(node);
  }
  std::ranges::stable_sort(order, std::greater(), [&](int node) { return clearance[node]; });
  std::vector<int> peaks(clearance.size(), -1);
  const auto peak = [&](int node) {
    while (peaks[node] != node) node = peaks[node] = peaks[peaks[node]];
    return node;
  };
  for (const int node : order) {
    if (node % 4096 == 0) report(progress, 0.1);
    peaks[node] = node;
    for (const Edge edge : graph.edges(node, 15)) {
      if (peaks[edge.to] < 0) continue;
      int lower = peak(node);
      int higher = peak(static_cast<int>(edge.to));
      if (clearance[lower] > clearance[higher]) std::swap(lower, higher);
      if (clearance[lower] < 1.3F * clearance[node] + 0.3F) peaks[lower] = higher;
    }
  }
  for (const int node : order) peaks[node] = peak(node);
  return {graph, kLargestSide, peaks, progress};
}

}  // namespace pathscope
