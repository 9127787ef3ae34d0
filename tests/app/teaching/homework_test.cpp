// generate, assign and mark, from the command line.
#include <filesystem>
#include <set>

#include <fmt/format.h>
#ifndef _WIN32
#include <sys/stat.h>
#endif

#include "app/command.hpp"
#include "app/teaching/course.hpp"
#include "course/marking/class_marks.hpp"
#include "io/files.hpp"
#include "io/maps/text_map.hpp"
#include "io/text/csv.hpp"
#include "support/check.hpp"
#include "support/naive_student.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"
#include "teaching/homework/worksheet.hpp"

namespace pathscope {
namespace {

TEST_CASE("homework: 120 students hand in right, wrong, empty and garbled answers") {
  const Course course;
  REQUIRE(course.assign(numbered_students(120), {"--with", "program"}).status == 0);
  Random random(1);
  std::set<std::string> maps;
  std::map<std::string, std::string> expected;
  for (int number = 1; number <= 120; ++number) {
    const std::string handout = fmt::format("handouts/Student-{}/", number);
    maps.insert(course.file(handout + "map.txt"));
    auto steps = work_by_hand(load_bytes(course.file(handout + "map.txt")).scene, random,
                              number % 4 == 0 ? 1.4 : kRootTwo);
    const std::string right = as_table(steps);
    steps[3].g += 1;
    std::string noise(300, ' ');
    for (char& byte : noise) byte = static_cast<char>(random.below(256));
    const std::array<std::pair<std::string, const char*>, 6> answers = {
        {{right, "100  right"},
         {as_table(steps), "some 4 wrong"},
         {"", "0  empty"},
         {course.file(handout + "table.csv"), "0  empty"},
         {noise, "0  unreadable"},
         {"", "0  missing"}}};
    const auto& [bytes, mark] = answers[number % 6];
    if (number % 6 != 5) course.hand_in(fmt::format("student{}_77_answer.csv", number), bytes);
    expected[fmt::format("Student {}", number)] = mark;
  }
  CHECK(maps.size() == 120);
  const auto marks = course.marks();
  CHECK(marks.size() == 120);
  for (const auto& [name, row] : marks) {
    const std::string score = row[1] == "0" || row[1] == "100" ? row[1] : "some";
    CHECK_MESSAGE(fmt::format("{} {} {}", score, row[2], row[3]) == expected[name], row[5]);
  }
}

TEST_CASE("homework: the answer sheet gets full marks, and our own exports are flagged") {
  for (const char* algorithm : {"bfs", "dfs", "dijkstra", "greedy", "astar"}) {
    for (const char* model : {"example:road-and-swamp", "example:romania"}) {
      Course course;
      course.model = model;
      REQUIRE(course.assign(numbered_students(2), {"--algorithm", algorithm, "--with", "quiz"})
                  .status == 0);
      course.hand_in("table.csv", course.file("answers/Student-1.csv"));
      const std::string scene = course.folder.path("set/handouts/Student-2/scene.json");
      for (const std::string kind : {"trace", "steps", "frontier", "path"})
        course.hand_in("Student 2 " + kind,
                       command({"export", scene, "--as", kind, "--out", "-"}).out);
      const auto marks = course.marks();
      CHECK_MESSAGE(marks.at("Student 1")[1] == "100", std::string(algorithm));
      CHECK(marks.at("Student 2")[1] == "0");
      CHECK(std::ranges::count_if(marks,
                                  [](const auto& row) { return row.second[3] == "flagged"; }) == 5);
    }
  }
}

TEST_CASE("homework: a broken file gets a row with its cause, and stops nothing") {
  const Course course;
  course.assign(numbered_students(9));
  course.hand_in("Student 1.csv", std::string(3 << 20, '1'));
  course.hand_in("Student 2.zip", "PK\x03\x04");
  course.hand_in("Student 3.py", read_file(project_root() / "docs/example/astar.py"));
  course.hand_in("Student 4.json", R"({"format": "pathscope-quiz-result", "name": )");
  course.hand_in("Student 5.py", "import heapq\n");
  course.hand_in("Student 5.csv", course.file("answers/Student-5.csv"));
  course.hand_in("Student 6 and Student 7.csv", "Step,Expand\n");
  course.hand_in("answer.csv", "Step,Expand\n");
  course.hand_in(".DS_Store", "litter");
#ifndef _WIN32
  std::filesystem::create_symlink(course.folder.path("set/answers/Student-8.csv"),
                                  course.folder.path("set/submissions/Student 8.csv"));
  REQUIRE(mkfifo(course.folder.path("set/submissions/Student 9.csv").c_str(), 0600) == 0);
  CHECK_HAS(course.marks().at("Student 8")[5], "is a link");
  CHECK_HAS(course.marks().at("Student 9")[5], "is a pipe");
#endif
  const auto marks = course.marks();
  CHECK(marks.size() == 11);
  CHECK_HAS(marks.at("Student 1")[5], "larger than the limit");
  CHECK_HAS(marks.at("Student 2")[5], "archive");
  CHECK_HAS(marks.at("Student 3")[5], "holds no table");
  CHECK_HAS(marks.at("Student 4")[5], "broken JSON");
  CHECK(marks.at("Student 5")[1] == "100");
  CHECK(marks.at("Student 6 and Student 7.csv")[3] == "ambiguous");
  CHECK(marks.at("answer.csv")[3] == "unmatched");
}

TEST_CASE("homework: a file goes to its own student, or the marks say whose it may be") {
  const Course course;
  course.assign("Red Fox\nBig Red Fox-Cub\nGrey O'Wolf\nBrown Bear\nBlue Jay\nBarn Owl\n");
  CHECK(course.marks().at("Barn Owl")[5] == "Nothing was handed in.");
  course.hand_in("Red Fox-Cub hw.csv", course.file("answers/Big-Red-Fox-Cub.csv"));
  course.hand_in("owolf_output.txt", course.table_without_name("Grey-O-Wolf"));
  course.hand_in("work.txt", "Brown Bear\nStep,Expand\n");
  course.hand_in("Blue Jay.csv", course.file("answers/Red-Fox.csv"));
  course.hand_in("barn.csv", "Name,Barn Cat\nStep,Expand\n");
  const auto marks = course.marks();
  CHECK(marks.at("Big Red Fox-Cub")[1] == "100");
  CHECK_HAS(marks.at("Grey O'Wolf")[5], "by a part of the name");
  CHECK(marks.at("Brown Bear")[4] == "work.txt");
  CHECK_HAS(marks.at("Blue Jay.csv")[5],
            "has the name of Blue Jay. The work fits only the exercise of Red Fox.");
  CHECK_HAS(marks.at("Red Fox")[5], "Blue Jay.csv may be");
  CHECK_HAS(marks.at("barn.csv")[5], "Barn Cat");
  CHECK_HAS(marks.at("Barn Owl")[5], "1 unmatched file");
}

TEST_CASE("homework: a small sheet is laid out for one page, and its table asks what it asks") {
  Course course;
  course.model = course.folder.write("small.txt", "S.#.\n....\n.#.G\n");
  REQUIRE(course.assign("Student 1", {"--algorithm", "ucs"}).status == 0);
  CHECK_HAS(course.file("all-worksheets.html"), "<section class=\"small\">");
  const std::string blank = course.file("handouts/Student-1/table.csv");
  const std::size_t questions = blank.find("Path that you found,\nWhat does it cost?,");
  REQUIRE(questions != std::string::npos);
  course.hand_in("table.csv", course.file("answers/Student-1.csv") +
                                  "Path that you found,S,G\nWhat does it cost?,3.41\n");
  CHECK(course.marks().at("Student 1")[1] == "100");
}

TEST_CASE("homework: assigning again adds a late student, and changes nothing else") {
  const Course course;
  course.assign("Student 2\n", {"--with", "program"});
  const std::string map = course.file("handouts/Student-2/map.txt");
  course.folder.write("set/handouts/Student-2/worksheet.html", "edited");
  course.hand_in("Student 2.csv", course.file("answers/Student-2.csv"));
  CHECK_HAS(course.assign("Student 1\nStudent 2\n").out, "1 new exercise");
  CHECK(course.file("handouts/Student-2/map.txt") == map);
  CHECK(course.file("handouts/Student-2/worksheet.html") == "edited");
  CHECK(course.marks().at("Student 2")[1] == "100");

  const std::string before = course.file("assignment.json");
  CHECK_HAS(course.assign("Student 3", {"--seed", "2"}).err, "with the seed 1");
  CHECK_HAS(course.assign("Student 3", {"--moves", "4"}).err, "another model or other rules");
  CHECK_HAS(course.assign("Student 3", {"--algorithm", "jps"}).err, "(jps) cannot be marked");
  CHECK(course.assign("").status == 2);
  CHECK(course.file("assignment.json") == before);
  CHECK(command({"mark", course.folder.path()}).status == 2);
}

TEST_CASE("homework: a name stays text on a worksheet and in a spreadsheet") {
  const Course course;
  course.assign("=1+1 <b>x\n");
  CHECK_HAS(course.file("handouts/1-1-b-x/worksheet.html"), "=1+1 &lt;b&gt;x");
  CHECK_HAS(course.file("handouts/1-1-b-x/table.csv"), "Name,'=1+1 <b>x");
  course.hand_in("table.csv", course.file("answers/1-1-b-x.csv"));
  CHECK(course.marks().at("'=1+1 <b>x")[1] == "100");
}

TEST_CASE("homework: a worksheet is ready to hand out") {
  const std::string page = make_worksheet({scene_of("S..../.#..G")}, nullptr);
  for (const char* part : {"Name: <span class=\"line\">", "Search from (0, 0) to (4, 1) by hand",
                           "h = max(dx, dy) + (√2 − 1) × min(dx, dy)", "Frontier afterwards",
                           "every order of ties is right", "<td>10</td><td></td>"})
    CHECK_HAS(page, part);
  const Course course;
  course.assign(numbered_students(12));
  std::set<std::size_t> lengths;
  for (int number = 1; number <= 12; ++number)
    lengths.insert(
        split(course.file(fmt::format("handouts/Student-{}/table.csv", number)), "\n").size());
  CHECK(lengths.size() == 1);
}

TEST_CASE("homework: generate gives a seeded map that has a path") {
  for (const char* kind : {"random", "maze", "rooms", "caves"}) {
    const auto made = [&](const char* seed) {
      return command({"generate", kind, "--size", "25x15", "--seed", seed, "--out", "-"}).out;
    };
    const Scene scene = load_bytes(made("1")).scene;
    CHECK((scene.map().grid.width() == 25 && scene.map().grid.height() == 15 &&
           solve(scene).outcome.found()));
    CHECK((made("1") == to_text_map(map_scene(scene)) && made("1") != made("2")));
  }
  CHECK_HAS(command({"generate", "maze", "--size", "9", "--out", "-"}).err, "like 21x15");
  CHECK(command({"generate", "hills", "--size", "9x9", "--out", "-"}).status == 2);
  CHECK(command({"generate", "maze", "--size", "1x1", "--out", "-"}).status == 2);
}

}  // namespace
}  // namespace pathscope
