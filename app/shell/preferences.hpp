// What is remembered between runs of the program.
#pragma once

#include <filesystem>

#include "io/json/json.hpp"

namespace pathscope {

struct Preferences {
  bool dark = false;
  double scale = 0;  // 0 follows the display
  int window_width = 1280;
  int window_height = 720;
  double left_width = 252;  // of each side panel, in pixels at scale 1
  double right_width = 330;
  std::vector<std::string> recent_files;

  void remember_file(const std::string& path);

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

// Throws InputError.
Preferences preferences_from_json(const Json& json);

// A file that cannot be used gives the defaults, and is kept under another name.
Preferences read_preferences(const std::filesystem::path& folder);

// Throws InputError.
void save_preferences(const Preferences& preferences, const std::filesystem::path& folder);

}  // namespace pathscope
