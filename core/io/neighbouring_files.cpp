#include "io/neighbouring_files.hpp"

#include "base/text.hpp"

namespace pathscope {

std::optional<std::filesystem::path> file_beside(const std::filesystem::path& naming,
                                                 std::string name) {
  namespace fs = std::filesystem;
  if (naming.empty()) return std::nullopt;
  std::ranges::replace(name, '\\', '/');
  const fs::path folder = naming.parent_path();
  std::error_code error;
  if (fs::is_regular_file(folder / name, error)) return folder / name;
  const std::string wanted = lower_case(fs::path(name).filename().string());
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, error)) {
    if (lower_case(entry.path().filename().string()) == wanted && entry.is_regular_file(error))
      return entry.path();
  }
  return std::nullopt;
}

std::string needed_file(const std::optional<std::filesystem::path>& found, const char* noun,
                        const std::string& name) {
  if (!found) throw input_error("its {}, {}, is not in the same folder", noun, in_quotes(name));
  return found->string();
}

}  // namespace pathscope
