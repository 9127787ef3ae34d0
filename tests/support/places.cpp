#include "support/places.hpp"

#include <algorithm>
#include <clocale>
#include <fstream>
#include <locale>
#include <random>

#include "base/text.hpp"
#include "io/files.hpp"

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

Loaded taut_queries(const std::string& map) {
  Loaded loaded = load((data_folder() / "movingai" / (map + ".map")).string());
  const std::string table = read_file(data_folder() / "taut" / (map + ".csv"));
  for (const std::string_view row : split(table, "\n")) {
    const auto fields = split(row, ",");
    if (!parse_int(fields[0])) continue;
    loaded.queries.push_back({{*parse_int(fields[0]), *parse_int(fields[1])},
                              {*parse_int(fields[2]), *parse_int(fields[3])},
                              parse_real(fields[4])});
  }
  return loaded;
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
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
  return path(name);
}

GermanLocale::GermanLocale() {
  struct Comma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  std::locale::global(std::locale(std::locale::classic(), new Comma));
  installed_ = std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr;
}

GermanLocale::~GermanLocale() {
  std::locale::global(std::locale::classic());
}

}  // namespace pathscope
