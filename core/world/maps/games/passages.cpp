#include "world/maps/games/passages.hpp"

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

std::pair<int, int> arrow_order(const OneWayCell& one_way) {
  return {one_way.cell.y, one_way.cell.x};
}

std::optional<Cell> cell_from_text(std::string_view text) {
  const auto numbers = split(text, ",");
  if (numbers.size() != 2) return std::nullopt;
  const auto x = parse_int(trim(numbers[0]));
  const auto y = parse_int(trim(numbers[1]));
  return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

}  // namespace

CellLink CellLink::parse(std::string_view text) {
  const auto parts = split(text, ":");
  const auto from = parts.size() == 3 ? cell_from_text(parts[0]) : std::nullopt;
  const auto to = from ? cell_from_text(parts[1]) : std::nullopt;
  if (!to)
    throw input_error("a link is X,Y:X,Y:COST, as 2,3:10,4:1.5, and not {}", in_quotes(text));
  return {*from, *to, link_parameters().front().parse(parts[2])};
}

const Parameters<CellLink>& link_parameters() {
  static const Parameters<CellLink> parameters = {
      parameter(&CellLink::cost,
                {"cost", "Cost", "What it costs to take the link. A move on plain ground costs 1.",
                 0, kHighestCost, 20}),
      parameter(&CellLink::is_two_way,
                {"two_way", "Both ways", "The link also leads back, at the same cost."})};
  return parameters;
}

std::string Passages::why_too_many() const {
  if (links.size() > kMostLinks)
    return fmt::format("a map may have {} links at the most", with_commas(kMostLinks));
  std::map<std::pair<int, int>, int> ends;
  for (const CellLink& link : links) {
    for (const Cell end : {link.from, link.to}) {
      if (++ends[{end.x, end.y}] > kMostLinksAtACell)
        return fmt::format("a cell may have {} links at the most, and {} has more",
                           kMostLinksAtACell, to_text(end));
    }
  }
  return {};
}

void Passages::sort_arrows() {
  std::ranges::sort(
      one_way, {}, [](const OneWayCell& each) { return std::pair(arrow_order(each), each.arrow); });
}

std::span<const OneWayCell> Passages::arrows_at(Cell cell) const {
  const auto found = std::ranges::equal_range(one_way, arrow_order({cell}), {}, arrow_order);
  return {found.begin(), found.end()};
}

std::optional<double> Passages::link_cost(Cell from, Cell to) const {
  std::optional<double> least;
  for (const CellLink& link : links) {
    if (link.leads(from, to)) least = std::min(link.cost, least.value_or(link.cost));
  }
  return least;
}

}  // namespace pathscope
