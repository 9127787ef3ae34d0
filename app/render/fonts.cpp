#include "render/fonts.hpp"

#include <filesystem>

#include "render/imgui_adapter.hpp"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> font_folders() {
  std::vector<fs::path> folders = {"/usr/share/fonts", "/usr/local/share/fonts",
                                   "/System/Library/Fonts", "C:/Windows/Fonts"};
  if (const char* conda = std::getenv("CONDA_PREFIX")) folders.push_back(fs::path(conda) / "fonts");
  return folders;
}

// The path of the first of `names` that is installed, or nothing.
std::string find_font_file(const std::vector<std::string>& names) {
  std::string best;
  auto best_rank = names.end();
  for (const fs::path& folder : font_folders()) {
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
      const auto rank = std::find(names.begin(), best_rank, entry->path().filename().string());
      if (rank == best_rank) continue;
      best_rank = rank;
      best = entry->path().string();
    }
  }
  return best;
}

}  // namespace

void Fonts::load(float scale, float density) {
  if (loaded_for_ == Vec(scale, density)) return;
  loaded_for_ = {scale, density};
  static const std::string regular =
      find_font_file({"Inter-Regular.otf", "Inter-Regular.ttf", "segoeui.ttf", "DejaVuSans.ttf",
                      "NotoSans-Regular.ttf", "Arial.ttf"});
  static const std::string bold =
      find_font_file({"Inter-SemiBold.otf", "Inter-SemiBold.ttf", "segoeuib.ttf",
                      "DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf", "Arial Bold.ttf"});
  adapter::clear_fonts();
  faces_.clear();
  for (const bool is_bold : {false, true}) {
    for (const float size : {12.0F, 14.0F, 16.0F, 21.0F}) {
      if (adapter::kFontsScale && size != 16) continue;
      const float pixels = std::round(size * scale);
      faces_.push_back(
          {adapter::add_font(is_bold && !bold.empty() ? bold : regular, pixels, density), pixels,
           is_bold});
    }
  }
  adapter::fonts_added(density);
}

ImFont* Fonts::find(float size, bool bold) const {
  ImFont* found = nullptr;
  for (const Face& face : faces_) {
    if (face.bold != bold) continue;
    found = face.font;
    if (face.size + 0.5F >= size) break;
  }
  return found;
}

}  // namespace pathscope
