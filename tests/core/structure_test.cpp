// Rules of docs/architecture.md that the compiler cannot hold.
#include <filesystem>
#include <regex>
#include <set>

#include "io/files.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

// The lines of code in core/ and app/ that match `question`, as "path: line". It leaves out the
// files whose paths match `exempt`.
std::vector<std::string> lines_that_ask(const std::regex& question, const std::regex& exempt) {
  std::vector<std::string> found;
  for (const char* top : {"core", "app"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(project_root() / top)) {
      const std::string path = entry.path().lexically_relative(project_root()).generic_string();
      if (!path.ends_with("pp") || std::regex_search(path, exempt)) continue;
      const std::string text = read_file(entry.path());
      for (const std::string_view line : split(text, "\n")) {
        const std::string code(trim(line.substr(0, line.find("//"))));
        if (std::regex_search(code, question)) found.push_back(fmt::format("{}: {}", path, code));
      }
    }
  }
  return found;
}

// To state what a feature takes is not to ask: check_takes() and the tables of tools, actions and
// exports do that. To branch on a world, or to reach into one, is.
TEST_CASE("slow: few lines outside the worlds' own folders ask which world it is") {
  const std::regex question(
      R"(\.map\(\)|\b(as|holds|get|get_if|dynamic_cast)<[^>]*(World|View)\b|\bmap_scene\(|)"
      R"(\bprepared_map\(|\bby_world\(|\bcan_take\(kTakes|feature::k(Map|Graph|Puzzle)\b|)"
      R"(orld(\(\))?\.kind\(\)|& kTakes\w+\.worlds)");
  const std::regex exempt(R"(/(maps|graphs|puzzles)/|^core/world/(scene|features)\.)");
  const std::vector<std::string> lines = lines_that_ask(question, exempt);
  CHECK_FALSE(lines.empty());
  CHECK_MESSAGE(lines.size() <= 30, join(lines, "\n"));
}

TEST_CASE("slow: no line outside the folders of worlds and of traces asks what a pane runs") {
  const std::regex question(
      R"(PaneSource::|\bof_(cells|names)\b|\bplayed_trace\(|\blacks_its_world\(|)"
      R"([=!]= (k(Graph)?TraceId|kProgramId))");
  const std::regex exempt(R"(/(maps|graphs|puzzles|traces)/|^core/world/pane_settings\.)");
  CHECK(join(lines_that_ask(question, exempt), "\n") == "");
}

TEST_CASE("no folder of code holds more than 16 names") {
  for (const char* top : {"core", "app", "tests"}) {
    std::map<std::string, std::set<std::string>> names;  // a header and its source count once
    for (const auto& entry : std::filesystem::recursive_directory_iterator(project_root() / top)) {
      if (entry.path().filename() != "CMakeLists.txt")
        names[entry.path().parent_path().generic_string()].insert(entry.path().stem().string());
    }
    for (const auto& folder : names) {
      if (!contains(folder.first, "tests/files"))
        CHECK_MESSAGE(folder.second.size() <= 16, folder.first);
    }
  }
}

}  // namespace
}  // namespace pathscope
