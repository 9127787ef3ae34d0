#include "support/places.hpp"

#include <algorithm>
#include <fstream>
#include <random>

namespace pathscope {

std::filesystem::path project_root() {
  return PATHSCOPE_ROOT;
}

std::filesystem::path data_folder() {
  const char* chosen = std::getenv("PATHSCOPE_DATA");
  return chosen != nullptr ? chosen : PATHSCOPE_DATA;
}

bool has_data() {
  return std::filesystem::exists(data_folder() / "movingai");
}

std::vector<std::string> scenario_files() {
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(data_folder() / "movingai")) {
    if (entry.path().extension() == ".scen") files.push_back(entry.path().string());
  }
  std::ranges::sort(files);
  return files;
}

ScratchFolder::ScratchFolder()
    : folder_(std::filesystem::temp_directory_path() /
              ("pathscope-test-" + std::to_string(std::random_device()()))) {
  std::filesystem::create_directories(folder_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view bytes) const {
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return path(name);
}

}  // namespace pathscope
