#include "platform/temporary_file.hpp"

#include <filesystem>
#include <fstream>
#include <random>

#include <fmt/format.h>

#include "base/error.hpp"

namespace pathscope {

TemporaryFile::TemporaryFile(const std::string& name, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code error;
  std::random_device chance;
  const fs::path folder =
      fs::temp_directory_path(error) / fmt::format("pathscope-{:08x}{:08x}", chance(), chance());
  if (!fs::create_directory(folder, error))
    throw input_error("no temporary folder can be made: {}", error.message());
  fs::permissions(folder, fs::perms::owner_all, error);
  folder_ = folder.string();
  path_ = (folder / name).string();
  if (!(std::ofstream(folder / name, std::ios::binary) << bytes << std::flush)) {
    fs::remove_all(folder, error);
    throw InputError("the temporary folder cannot be written to");
  }
}

TemporaryFile::~TemporaryFile() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

}  // namespace pathscope
