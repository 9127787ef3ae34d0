#include "platform/font_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include <SDL.h>

#include "base/text.hpp"
#include "platform/letters.hpp"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> font_folders() {
  std::vector<fs::path> folders;
  if (char* own = SDL_GetBasePath()) {
    folders = {fs::path(own) / "fonts", fs::path(own) / "../share/pathscope/fonts"};
    SDL_free(own);
  }
  folders.insert(folders.end(),
                 {"/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts"});
  for (const auto& [variable, below] : {std::pair{"CONDA_PREFIX", "fonts"},
                                        {"HOME", ".local/share/fonts"},
                                        {"HOME", ".fonts"},
                                        {"WINDIR", "Fonts"},
                                        {"LOCALAPPDATA", "Microsoft/Windows/Fonts"}}) {
    if (const char* value = std::getenv(variable)) folders.push_back(fs::path(value) / below);
  }
  return folders;
}

int oddness_of_font(const std::string& file) {
  const std::string name = lower_case(fs::path(file).filename().string());
  const auto has_any = [&](std::string_view words) {
    return std::ranges::any_of(split(words, " "),
                               [&](std::string_view word) { return contains(name, word); });
  };
  return 2 * has_any("bold italic oblique light thin black condensed mono") +
         !has_any("sans segoeui. seguisym msyh. malgun.");
}

std::vector<std::string> find_font_files() {
  std::vector<std::pair<int, std::string>> ranked;
  for (const fs::path& folder : font_folders()) {
    std::error_code error;
    const auto first = std::ssize(ranked);
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         !error && entry != end; entry.increment(error)) {
      const std::string ending = lower_case(entry->path().extension().string());
      if (ending == ".ttf" || ending == ".otf" || ending == ".ttc")
        ranked.emplace_back(oddness_of_font(entry->path().string()), entry->path().string());
    }
    std::sort(ranked.begin() + first, ranked.end());
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<int, std::string>::first);
  std::vector<std::string> files(ranked.size());
  std::ranges::transform(ranked, files.begin(), &std::pair<int, std::string>::second);
  return files;
}

std::string first_font_of(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    for (const std::string& file : font_files()) {
      if (fs::path(file).filename() == name) return file;
    }
  }
  return "";
}

}  // namespace

const std::vector<std::string>& font_files() {
  static const std::vector<std::string> files = find_font_files();
  return files;
}

const std::string& interface_font(bool bold) {
  static const std::string regular =
      first_font_of({"Inter-Regular.otf", "Inter-Regular.ttf", "segoeui.ttf", "DejaVuSans.ttf",
                     "NotoSans-Regular.ttf", "Arial.ttf"});
  static const std::string heavy =
      first_font_of({"Inter-SemiBold.otf", "Inter-SemiBold.ttf", "segoeuib.ttf",
                     "DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf", "Arial Bold.ttf"});
  return bold && !heavy.empty() ? heavy : regular;
}

}  // namespace pathscope
