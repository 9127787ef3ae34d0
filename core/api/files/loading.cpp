// The installed calls that read files. They are in pathscope::core, and all others in
// pathscope::search.

#include "analysis/prepared_world.hpp"
#include "api/access.hpp"
#include "api/maps/fleet_input.hpp"
#include "api/maps/motion_input.hpp"
#include "api/solving.hpp"
#include "io/load.hpp"

namespace pathscope {
namespace {

Map map_in(const Loaded& loaded) {
  return Access::map(map_scene(loaded.scene, 0, "Map"));
}

// False unless the key says how a file is to be read.
bool set_reading_key(LoadOptions& options, const std::string& key, const std::string& value) {
  if (key == "column") {
    options.table.columns.push_back(ColumnRule::parse(value));
  } else if (key == "cell") {
    options.choices.cells.push_back(CellRule::parse(value));
  } else if (key == "layer") {
    options.choices.layer = value;
  } else if (const auto* of_table = find_parameter(table_parameters(), key)) {
    of_table->set(options.table, of_table->parse(value));
  } else if (const auto* of_picture = find_parameter(floor_plan_parameters(), key)) {
    of_picture->set(options.choices.floor_plan, of_picture->parse(value));
  } else {
    return false;
  }
  return true;
}

template <class AnySession>
AnySession load_session(const std::string& path, const Settings& settings,
                        AnySession (*begin)(const MapScene&)) {
  return with_public_errors([&] {
    const MapScene scene = with_motion_settings(load(path, {.expects_map = true}).scene, settings);
    return naming_file(path, [&] { return begin(scene); });
  });
}

}  // namespace

Map Map::load(const std::string& path) {
  return with_public_errors([&] { return map_in(pathscope::load(path, {.expects_map = true})); });
}

Map Map::parse(const std::string& contents) {
  return with_public_errors([&] {
    return naming_file("the text",
                       [&] { return map_in(load_bytes(contents, {.expects_map = true})); });
  });
}

FieldSession FieldSession::load(const std::string& path, const Settings& settings) {
  return load_session(path, settings, Access::field_session);
}

CrowdSession CrowdSession::load(const std::string& path, const Settings& settings) {
  return load_session(path, settings, Access::crowd_session);
}

FleetSession FleetSession::load(const std::string& path, const Settings& settings) {
  return with_public_errors([&] {
    const Loaded loaded = pathscope::load(path, {.expects_map = true});
    return naming_file(path, [&] {
      return Access::fleet_session(with_fleet_settings(loaded.scene, settings, loaded.queries));
    });
  });
}

SceneSolver SceneSolver::load(const std::string& path, const Settings& settings) {
  return with_public_errors([&] {
    LoadOptions options;
    Settings others;
    for (const auto& setting : settings) {
      if (!set_reading_key(options, setting.first, setting.second)) others.push_back(setting);
    }
    Loaded loaded = pathscope::load(path, options);
    finish_reading(loaded, options);
    Scene& scene = loaded.scene;
    for (const auto& [key, value] : others) {
      if (key == "from") {
        scene.world().choose_ends(value, {});
      } else if (key == "to") {
        scene.world().choose_ends({}, value);
      } else if (!set_search_key(scene, key, value)) {
        throw InputError("there is no setting " + in_quotes(key));
      }
    }
    check_names(scene);
    return Access::scene_solver(std::move(scene), std::move(loaded.notes));
  });
}

}  // namespace pathscope
