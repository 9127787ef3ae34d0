#include "traces/model/model_search.hpp"

namespace pathscope {
namespace {

std::optional<double> lower_key(std::optional<double> one, std::optional<double> other) {
  return one && other ? std::min(one, other) : one ? one : other;
}

}  // namespace

ModelSearch::ModelSearch(const SearchModel& model, NodeValues h, Rounding rounding,
                         std::function<int(NodeId)> rank)
    : model_(model), h_(std::move(h)), rounding_(rounding), rank_(std::move(rank)) {}

const ModelSearch::Node* ModelSearch::find(NodeId node) const {
  const auto found = nodes_.find(node);
  return found == nodes_.end() ? nullptr : &found->second;
}

std::optional<double> ModelSearch::key_of(NodeId node, double g) const {
  using enum SearchModel::Take;
  if (model_.take == Any) return rank_ ? std::optional<double>(rank_(node)) : std::nullopt;
  // The neighbours that one step opens tie with each other.
  if (model_.take != LowestKey) return model_.take == Oldest ? step_ : -step_;
  if (model_.key != Ordering::By::F && model_.key != Ordering::By::H) return g;
  const std::optional<double> h = h_(node);
  if (!h) return std::nullopt;
  return model_.h_factor * *h + (model_.key == Ordering::By::F ? g : 0);
}

ModelSearch::Way ModelSearch::first_way(NodeId start, double g) const {
  return {start, kNoWay, g, 0, key_of(start, g)};
}

ModelSearch::Way ModelSearch::way_over(int parent, NodeId to, double cost) const {
  using enum SearchModel::Sum;
  const Way& from = ways_[parent];
  const double before = model_.sum == Nothing ? 0
                        : model_.sum == ParentsF && from.parent != kNoWay
                            ? from.g + model_.h_factor * h_(from.node).value_or(0)
                            : from.g;
  const double g = before + (model_.sum == Moves ? 1 : cost);
  return {to, parent, g, from.cost + cost, key_of(to, g), step_};
}

bool ModelSearch::takes(const Way& way, const Node& node) const {
  using enum SearchModel::SecondWay;
  const Way& known = ways_[node.way];
  const bool is_cheaper = way.g < known.g - 1e-9;
  if (node.closed_at > 0) return model_.closed != SearchModel::Closed::ForGood && is_cheaper;
  if (way.is_forced) return true;
  if (model_.second_way == AddsDuplicate) return way.key && way.key < node.listed_key;
  return model_.second_way == Overwrites || (model_.second_way != Ignores && is_cheaper);
}

ModelSearch::Effect ModelSearch::offer(Way way) {
  const auto [found, is_new] = nodes_.try_emplace(way.node);
  Node& node = found->second;
  way.earlier = std::exchange(node.latest, static_cast<int>(ways_.size()));
  ways_.push_back(way);
  if (!is_new && !takes(way, node)) return Effect::Refused;

  node.is_improved |= !is_new && rounding_.exceeds(ways_[node.way].g, way.g);
  node.way = node.latest;
  const bool keeps_place =
      !is_new && node.closed_at == 0 && model_.second_way == SearchModel::SecondWay::UpdatesGAlone;
  node.closed_at = 0;
  node.least_key = lower_key(node.least_key, way.key);
  if (!keeps_place) list(way.node, way.key);
  return is_new ? Effect::Opened : Effect::Changed;
}

void ModelSearch::list(NodeId id, std::optional<double> key) {
  const int rank = rank_ ? rank_(id) : 0;
  // Sums that differ only by the order of their terms are a tie.
  const auto entry = [&](double exact) {
    return std::tuple(std::round(exact * 1e6) / 1e6, rank, id);
  };
  if (const auto before = std::exchange(nodes_.at(id).listed_key, key)) open_.erase(entry(*before));
  if (key) open_.insert(entry(*key));
}

NodeId ModelSearch::first_before(NodeId node, std::optional<double> key) const {
  if (!key || open_.empty() || next() == node) return kNoNode;
  const double lowest = std::get<0>(*open_.begin());
  const bool is_before =
      model_.take == SearchModel::Take::LowestKey ? rounding_.exceeds(*key, lowest) : *key > lowest;
  return is_before ? next() : kNoNode;
}

void ModelSearch::close(int way) {
  const NodeId id = ways_[way].node;
  list(id, std::nullopt);
  Node& node = nodes_.at(id);
  if (node.closed_at == 0 || ways_[way].g < ways_[node.way].g) node.way = way;
  node.closed_at = ++step_;
}

}  // namespace pathscope
