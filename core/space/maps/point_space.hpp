// A map as a space whose nodes lie anywhere, and are made as the search goes.
#pragma once

#include "space/maps/free_space.hpp"
#include "space/maps/grid_space.hpp"

namespace pathscope {

class PointSpace : public MapSpace {
 public:
  // The graph must have a free space.
  using MapSpace::MapSpace;

  const FreeSpace& free_space() const { return *graph_.free_space(); }
  NodeId add(Point place) {
    places_.push_back(place);
    return node_count() - 1;
  }

  NodeId node_count() const final {
    return graph_.node_count() + static_cast<NodeId>(places_.size());
  }
  Point position(NodeId node) const final {
    return node < graph_.node_count() ? MapSpace::position(node)
                                      : places_[node - graph_.node_count()];
  }
  NodeNames names() const final { return {.places = places_}; }
  // A sampler joins its nodes itself.
  void list_edges(NodeId /*node*/, Direction /*direction*/, std::vector<Edge>& /*edges*/) override {
  }

 private:
  SharedList<Point> places_;
};

}  // namespace pathscope
