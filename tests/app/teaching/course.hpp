#pragma once

// A class whose homework is set and marked from the command line.

#include <map>

#include <fmt/format.h>

#include "app/command.hpp"
#include "base/text.hpp"
#include "io/files.hpp"
#include "io/text/csv.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {

struct Course {
  ScratchFolder folder;
  std::string model =
      folder.write("model.txt", "S...#...\n..#.#...\n..#...#.\n..###.#.\n.......G\n");

  Printed assign(const std::string& names, std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {"assign", model, "--roster", folder.write("names", names), "--out",
                                 folder.path("set")});
    return command(flags);
  }
  std::string file(const std::string& name) const { return read_file(folder.path("set/" + name)); }
  std::string table_without_name(const std::string& student) const {
    const std::string answers = file("answers/" + student + ".csv");
    return answers.substr(answers.find('\n') + 1);
  }
  std::string hand_in(const std::string& name, std::string_view bytes) const {
    return folder.write("set/submissions/" + name, bytes);
  }
  // By name or else by file: the name, score, wrong_step, status, file and feedback.
  std::map<std::string, std::vector<std::string>> marks() const {
    const Printed printed = command({"mark", folder.path("set"), "--csv"});
    REQUIRE(printed.status == 0);
    std::map<std::string, std::vector<std::string>> rows;
    for (const std::string_view line : split(printed.out, "\n")) {
      const auto fields = csv_fields(line);
      rows[fields[0].empty() ? fields[4] : fields[0]] = fields;
    }
    rows.erase("name");
    return rows;
  }
};

inline std::string numbered_students(int count) {
  std::string names;
  for (int number = 1; number <= count; ++number) names += fmt::format("Student {}\n", number);
  return names;
}

}  // namespace pathscope
