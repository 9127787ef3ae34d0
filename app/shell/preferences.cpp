#include "shell/preferences.hpp"

#include "base/error.hpp"
#include "io/files.hpp"
#include "io/json/json_parameters.hpp"
#include "io/scene/scene_file.hpp"
#include "io/text/decoding.hpp"

namespace pathscope {
namespace {

constexpr const char* kSettingsFormat = "pathscope-settings";
constexpr const char* kSettingsFile = "settings.json";
constexpr int kSettingsVersion = 2;

const Parameters<Preferences>& preference_parameters() {
  const auto number = [](auto member, const char* key, double min, double max) {
    return parameter<Preferences>(member, {key, "", "", min, max});
  };
  static const Parameters<Preferences> parameters = {
      number(&Preferences::dark, "dark", 0, 1),
      number(&Preferences::scale, "scale", 0, 4),
      number(&Preferences::window_width, "window_width", 1, 16384),
      number(&Preferences::window_height, "window_height", 1, 16384),
      number(&Preferences::shows_settings, "shows_settings", 0, 1),
      number(&Preferences::shows_steps, "shows_steps", 0, 1),
      number(&Preferences::tables_height, "tables_height", 0, 16384),
      number(&Preferences::left_width, "left_width", 100, 2000),
      number(&Preferences::right_width, "right_width", 100, 2000),
  };
  return parameters;
}

}  // namespace

Preferences preferences_from_json(const Json& json) {
  check_format(json, kSettingsFormat, kSettingsVersion);
  Preferences preferences;
  read_parameters(preference_parameters(), json, preferences,
                  {"format", "version", "recent_files"});
  // Version 1 wrote its own default, which the user had not chosen.
  if (json.at("version").whole() == 1 && preferences.right_width == 330)
    preferences.right_width = Preferences().right_width;
  for (const Json& file : json.items_at("recent_files"))
    preferences.recent_files.push_back(file.text());
  return preferences;
}

void Preferences::remember_file(const std::string& path) {
  constexpr std::size_t kMostRecent = 10;
  std::error_code ignored;
  const std::string full = std::filesystem::absolute(path, ignored).lexically_normal().string();
  std::erase(recent_files, full);
  recent_files.insert(recent_files.begin(), full);
  if (recent_files.size() > kMostRecent) recent_files.resize(kMostRecent);
}

Preferences read_preferences(const std::filesystem::path& folder) {
  try {
    return preferences_from_json(Json::parse(decode_text(read_file(folder / kSettingsFile))));
  } catch (const InputError&) {
    std::error_code ignored;
    std::filesystem::rename(folder / kSettingsFile, folder / "settings-unreadable.json", ignored);
    return {};
  }
}

void save_preferences(const Preferences& preferences, const std::filesystem::path& folder) {
  Json json = Json::object();
  json.add("format", kSettingsFormat).add("version", kSettingsVersion);
  json = with_parameters(json, preference_parameters(), preferences);
  json.add("recent_files", preferences.recent_files);
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  naming_file((folder / kSettingsFile).string(),
              [&] { save_file(folder / kSettingsFile, json.dump()); });
}

}  // namespace pathscope
