// All that a user makes and saves. A scene is a plain value, and cheap to copy.
#pragma once

#include <array>
#include <variant>

#include "world/graphs/graph_world.hpp"
#include "world/maps/grid_world.hpp"
#include "world/pane_settings.hpp"
#include "world/puzzles/puzzle_world.hpp"
#include "world/world.hpp"

namespace pathscope {

enum class Mode { Search, Fields, Crowds, Fleets };
inline constexpr std::array kModes = {Mode::Search, Mode::Fields, Mode::Crowds, Mode::Fleets};

// The worlds that each view can show.
constexpr Takes view_takes(Mode view) {
  return view == Mode::Search ? Takes() : kTakesSquareMoves;
}

class Scene {
 public:
  using AnyWorld = std::variant<GridWorld, GraphWorld, PuzzleWorld>;

  std::string title;
  std::string note;                                    // one line on what to look for
  std::vector<PaneSettings> panes = {PaneSettings()};  // one to four
  Mode mode = Mode::Search;                            // the view that it opens in
  int seed = 1;

  Scene() = default;
  explicit Scene(AnyWorld world) : world_(std::move(world)) {}
  Scene(const MapScene& map) : panes{map.settings}, seed(map.seed), world_(GridWorld(map)) {}

  const World& world() const {
    return *std::visit([](const World& any) { return &any; }, world_);
  }
  World& world() {
    return *std::visit([](World& any) { return &any; }, world_);
  }
  bool has_same_kind_of_world(const Scene& other) const {
    return world_.index() == other.world_.index();
  }
  bool has_same_world(const Scene& other) const { return world_ == other.world_; }

  // An index beyond the last pane gives the first pane.
  PaneSettings& pane(std::size_t index = 0) { return panes[index < panes.size() ? index : 0]; }
  const PaneSettings& pane(std::size_t index = 0) const {
    return panes[index < panes.size() ? index : 0];
  }

  // Returns the argument for the scene's kind of world. Give one per kind, in AnyWorld's order.
  template <class Part, class... Others>
  Part& by_world(Part& first, Others&... others) const {
    const std::array<Part*, std::variant_size_v<AnyWorld>> parts = {&first, &others...};
    static_assert(std::variant_size_v<AnyWorld> == 1 + sizeof...(others));
    return *parts[world_.index()];
  }

  // These are for the code in a world's own folders. as() and map() throw in another world.
  template <class Kind>
  bool holds() const {
    return std::holds_alternative<Kind>(world_);
  }
  template <class Kind>
  Kind& as() {
    return std::get<Kind>(world_);
  }
  template <class Kind>
  const Kind& as() const {
    return std::get<Kind>(world_);
  }
  GridWorld& map() { return as<GridWorld>(); }
  const GridWorld& map() const { return as<GridWorld>(); }

  friend bool operator==(const Scene&, const Scene&) = default;

 private:
  AnyWorld world_;
};

const Parameters<Scene>& scene_parameters();

// A copy of the scene that has only this pane.
Scene scene_of_pane(Scene scene, std::size_t pane);

// The scene's map with one of its panes. Throws InputError, naming `who`, in another world.
MapScene map_scene(const Scene& scene, std::size_t pane = 0, std::string_view who = "this");

inline std::string settle_endpoints(Scene& scene) {
  return scene.world().settle(scene.pane());
}

}  // namespace pathscope
