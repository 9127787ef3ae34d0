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
  // In pixels at scale 1. The settings stand left of the steps.
  double left_width = 252;
  double right_width = 310;

  std::vector<std::string> recent_files;
  bool shows_settings = false;
  bool shows_steps = true;
  double tables_height = 0;  // 0 suits each table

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
