#include "search/jump_points/jump_scanner.hpp"

#include <span>

namespace pathscope {
namespace {

std::uint64_t with_bytes_mirrored(std::uint64_t word) {
  word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
  word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
  return (word & 0x0f0f0f0f0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f0f0f0f0f);
}

void append_plane(std::vector<unsigned char>& bytes, std::span<const std::uint64_t> words,
                  bool is_mirrored) {
  const std::size_t first = bytes.size();
  bytes.resize(first + words.size_bytes());
  for (std::size_t index = 0; index < words.size(); ++index) {
    is_mirrored ? boost::endian::store_big_u64(&bytes[first + 8 * index],
                                               with_bytes_mirrored(words[words.size() - 1 - index]))
                : boost::endian::store_little_u64(&bytes[first + 8 * index], words[index]);
  }
}

}  // namespace

JumpStops::JumpStops(const GridGraph& graph, Progress* progress) {
  for (int way = 0; way < 4; ++way) {
    report(progress, way / 4.0);
    const bool is_level = way % 2 == 0;
    const int sign = way < 2 ? 1 : -1;
    const WallBits& walls = is_level ? graph.rows() : graph.columns();
    const auto before = static_cast<std::int64_t>(8 * walls_.size());
    append_plane(walls_, walls.words(), sign < 0);
    append_plane(stops_, walls.with_turns(sign, graph.movement().cuts_corners()).words(), sign < 0);

    const std::int64_t first = walls.bit_of(0, 0);
    const std::int64_t line = sign * (walls.bit_of(1, 0) - first);
    planes_[way] = {
        sign > 0 ? before + first : static_cast<std::int64_t>(8 * walls_.size()) - 1 - first,
        is_level ? sign : line, is_level ? line : sign};
  }
}

bool JumpStops::update(const GridGraph& graph, Cell changed) {
  const auto put = [](std::vector<unsigned char>& packed, std::int64_t place, bool is_set) {
    const int bit = 1 << (place & 7);
    packed[place >> 3] = is_set ? packed[place >> 3] | bit : packed[place >> 3] & ~bit;
  };
  for (int index = 0; index < 9; ++index) {
    const Cell cell = changed + Cell{index % 3 - 1, index / 3 - 1};
    const bool is_wall = !graph.grid().is_free(cell);
    for (int way = 0; way < 4 && graph.grid().contains(cell); ++way) {
      put(walls_, place(cell, way), is_wall);
      put(stops_, place(cell, way), is_wall || has_forced_neighbour(graph, cell, way));
    }
  }
  return true;
}

void JumpScanner::note(EventKind kind, Cell from, int way, int steps) const {
  report_.note({kind, kForward, graph_.node(from + kDirections[way] * steps), graph_.node(from)});
}

void JumpScanner::note_probes(Cell from, int way) const {
  for (const int side : JumpRules::sides(way)) {
    const Jump probe = straight_scan(stops_.place(from, side), side);
    if (probe.steps > 0)
      note(probe.found ? EventKind::ProbeHit : EventKind::Probed, from, side, probe.steps);
    if (probe.found) return;
  }
}

}  // namespace pathscope
