#include "io/maps/ros_map.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

const Json* ros_key(const Json& yaml, std::string_view key) {
  const Json* found = nullptr;
  for (const Json& member : yaml.members()) {
    if (lower_case(member.key()) != key) continue;
    if (found != nullptr) member.reject("is given twice");
    found = &member;
  }
  return found;
}

const Json& needed_ros_key(const Json& yaml, std::string_view key) {
  if (const Json* value = ros_key(yaml, key)) return *value;
  throw input_error("this ROS map lacks {}", in_quotes(key));
}

double ros_number(const Json& value, double least, double most) {
  const auto number = parse_real(value.spelling());
  if (!number || *number < least || *number > most)
    value.reject(fmt::format("must be a number from {} to {}, not {}", least, most,
                             in_quotes(value.spelling())));
  return *number;
}

// ROS reads YAML 1.1, which has many words for true and false.
bool ros_switch(const Json& value) {
  const std::string word = lower_case(value.spelling());
  if (const auto number = parse_real(word)) return *number != 0;
  if (word == "true" || word == "yes" || word == "y" || word == "on") return true;
  if (word == "false" || word == "no" || word == "n" || word == "off") return false;
  value.reject(fmt::format("must be 0, 1, true or false, not {}", in_quotes(value.spelling())));
}

// From 0 to 100, or nothing if it is unknown. Nav2 computes in single precision, which decides a
// grey that lies on a threshold.
std::optional<int> occupancy_of(const RosMap& map, int grey) {
  if (map.mode == RosMap::Reading::Raw) return grey <= 100 ? std::optional(grey) : std::nullopt;
  const float lightness = static_cast<float>(grey) / 255;
  const float share = map.negate ? lightness : 1 - lightness;
  const auto free = static_cast<float>(map.free);
  if (share <= free) return 0;
  if (share >= static_cast<float>(map.occupied)) return 100;
  if (map.mode == RosMap::Reading::Trinary) return std::nullopt;
  return static_cast<int>(
      std::lround((share - free) / static_cast<float>(map.occupied - map.free) * 100));
}

std::optional<int> occupancy_at(const RosMap& map, const Picture& picture, std::size_t pixel) {
  if (!picture.is_opaque(pixel) && map.mode != RosMap::Reading::Raw) return std::nullopt;
  return occupancy_of(map, picture.luma(pixel));
}

std::optional<std::string> note_on_unknown_grey(const RosMap& map, const Picture& picture) {
  constexpr int kUnknownGrey = 205;
  if (occupancy_of(map, kUnknownGrey) != 0) return std::nullopt;
  std::size_t freed = 0;
  for (std::size_t pixel = 0; pixel < picture.greys.size(); ++pixel)
    freed += picture.is_opaque(pixel) && picture.luma(pixel) == kUnknownGrey;
  if (freed == 0) return std::nullopt;
  return fmt::format(
      "With free_thresh {}, grey 205 is free ({}). ROS saves unknown space in that "
      "grey; free_thresh 0.196 keeps it unknown.",
      map.free, counted(freed, "cell"));
}

std::optional<std::string> note_on_colours(const RosMap& map, const Picture& picture) {
  std::size_t differing = 0;
  for (std::size_t pixel = 0; pixel < picture.colours.size(); ++pixel) {
    differing += picture.is_opaque(pixel) &&
                 occupancy_at(map, picture, pixel) != occupancy_of(map, picture.greys[pixel] / 256);
  }
  if (differing == 0) return std::nullopt;
  return fmt::format(
      "Colours become greys by their brightness, as in Nav2 since Jazzy. Humble takes the mean of "
      "red, green and blue, and reads {} differently.",
      counted(differing, "cell"));
}

}  // namespace

RosMap ros_map_from(const Json& yaml) {
  RosMap map = {needed_ros_key(yaml, "image").spelling()};
  map.resolution = ros_number(needed_ros_key(yaml, "resolution"), 1e-6, 1e6);
  const Json& origin = needed_ros_key(yaml, "origin");
  if (origin.items().size() != 2 && origin.items().size() != 3)
    origin.reject("must be [x, y, yaw]");
  map.origin = {ros_number(origin.items()[0], -1e9, 1e9), ros_number(origin.items()[1], -1e9, 1e9)};
  if (origin.items().size() == 3) map.yaw = ros_number(origin.items()[2], -1e3, 1e3);
  map.negate = ros_switch(needed_ros_key(yaml, "negate"));
  map.occupied = ros_number(needed_ros_key(yaml, "occupied_thresh"), 0, 1);
  map.free = ros_number(needed_ros_key(yaml, "free_thresh"), 0, map.occupied);
  if (const Json* mode = ros_key(yaml, "mode")) {
    constexpr std::array<std::string_view, 3> kModes = {"trinary", "scale", "raw"};
    const auto index = std::ranges::find(kModes, lower_case(mode->spelling())) - kModes.begin();
    if (index == std::ssize(kModes)) mode->reject("must be trinary, scale or raw");
    map.mode = static_cast<RosMap::Reading>(index);
  }
  return map;
}

MapScene scene_of_ros_map(const RosMap& map, const Picture& picture) {
  MapScene scene;
  scene.grid = Grid(picture.width, picture.height, kWall);
  scene.frame = MapFrame::from_lower_left(map.resolution, map.origin, map.yaw, picture.height);
  for (int y = 0; y < picture.height; ++y) {
    const auto cells = scene.grid.edit_row(y);
    for (int x = 0; x < picture.width; ++x) {
      const std::size_t pixel = y * picture.width + x;
      const auto occupancy = occupancy_at(map, picture, pixel);
      if (!occupancy) {
        if (!scene.unknown) scene.unknown = {Grid(picture.width, picture.height)};
        scene.unknown->marks.set({x, y}, kWall);
      } else if (*occupancy < 100) {
        const int cost = 1 + *occupancy * 9 / 100;
        cells[x] = cost == 1 ? kPlain : terrain_costing(cost);
      }
    }
  }
  return scene;
}

std::vector<std::string> notes_on_ros_map(const RosMap& map, const Picture& picture) {
  std::vector<std::string> notes;
  for (const auto& note : {note_on_unknown_grey(map, picture), note_on_colours(map, picture)}) {
    if (note) notes.push_back(*note);
  }
  return notes;
}

}  // namespace pathscope
