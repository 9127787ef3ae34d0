// The tilesets and templates that a Tiled map keeps in other files.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <utility>

#include "io/json/json.hpp"

namespace pathscope::tiled {

struct LinkedFile {
  std::filesystem::path path;
  Json tree;
};

// Reads each file once, however often it is named.
class LinkedFiles {
 public:
  // The file `name` that the file `naming` refers to, or null if it is not there. Throws InputError
  // if it is broken.
  const LinkedFile* find(const std::filesystem::path& naming, const std::string& name);

 private:
  const LinkedFile* read(const std::filesystem::path& path);

  std::map<std::pair<std::filesystem::path, std::string>, const LinkedFile*> by_name_;
  std::map<std::filesystem::path, LinkedFile> by_path_;
};

}  // namespace pathscope::tiled
