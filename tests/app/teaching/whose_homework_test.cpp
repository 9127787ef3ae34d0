// Marks go to the student who did the work, whatever names and spreadsheets do to it.
#include "app/teaching/course.hpp"
#include "course/files/assignment.hpp"
#include "support/naive_student.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

TEST_CASE("homework: the exercise tells namesakes and shortened names apart") {
  const Course course;
  course.assign("Twin\nTwin\nRed Fox\nRed Fox Cub\n");
  course.hand_in("Twin_1_assignsubmission_file_/hw.csv",
                 "Name,Twin\n" + course.table_without_name("Twin-2"));
  course.hand_in("Twin_2_assignsubmission_file_/hw.csv", course.file("answers/Twin.csv"));
  course.hand_in("hw.csv", "Name,Red Fox\n" + course.table_without_name("Red-Fox-Cub"));
  const auto marks = course.marks();
  CHECK(marks.size() == 4);
  for (const char* name : {"Twin", "Twin (2)", "Red Fox Cub"}) CHECK(marks.at(name)[1] == "100");
  CHECK_HAS(marks.at("Twin (2)")[4], "Twin_1_");
  CHECK_HAS(marks.at("Red Fox")[5], "hw.csv has a similar name");
}

TEST_CASE("homework: Moodle's participant number tells namesakes apart") {
  const Course course;
  course.assign("Identifier,Full name\nParticipant 70011,Twin\nParticipant 70012,Twin\n");
  course.hand_in("Twin_70012_assignsubmission_file_/hw.csv", "Step,Expand\n");
  CHECK(course.marks().at("Twin (Participant 70012)")[3] == "empty");
}

TEST_CASE("homework: a friend's file that keeps its name is flagged under one's own id") {
  const Course course;
  course.assign("Name,ID\nRed Fox,70011\nBrown Bear,70012\n");
  course.hand_in("Red Fox_70011/Brown-Bear.csv", course.file("answers/Brown-Bear.csv"));
  const auto marks = course.marks();
  CHECK((marks.at("Red Fox")[1] == "0" && marks.at("Red Fox")[3] == "flagged"));
  CHECK(marks.at("Brown Bear")[3] == "missing");
}

TEST_CASE("homework: every file has a row or is named in one, and copied work earns nothing") {
  const Course course;
  course.assign("Red Fox\nBrown Bear\nBarn Owl\n");
  course.hand_in("Red Fox.csv", course.file("answers/Red-Fox.csv"));
  course.hand_in("Red Fox.py", "import heapq\n");
  course.hand_in("Arctic Bear.csv", "Step,Expand\n1,(40 40)\n");
  course.hand_in("Barn Owl.csv", course.table_without_name("Red-Fox"));
  course.hand_in(".hidden.csv", course.table_without_name("Brown-Bear"));
  const auto marks = course.marks();
  CHECK_HAS(marks.at("Red Fox")[5], "Also handed in: Red Fox.py.");
  CHECK(marks.at("Arctic Bear.csv")[3] == "unmatched");
  CHECK_HAS(marks.at(".hidden.csv")[5], "fits only the exercise of Brown Bear");
  CHECK(marks.at("Brown Bear")[3] == "missing");
  CHECK(marks.at("Barn Owl.csv")[3] == "flagged");
  CHECK((marks.at("Barn Owl")[1] == "0" && marks.at("Barn Owl")[3] == "flagged"));
}

TEST_CASE(
    "slow: homework: in a large class no slip is taken for copying, and every copy is found") {
  constexpr int kStudents = 150;
  for (const char* model : {"example:road-and-swamp", "example:romania"}) {
    for (const char* algorithm : {"bfs", "dijkstra", "astar"}) {
      Course course;
      course.model = model;
      course.assign(numbered_students(kStudents), {"--algorithm", algorithm});
      Random random(7);
      for (int number = 1; number <= kStudents; ++number) {
        const bool copies = number % 10 == 0;
        const std::string table =
            course.table_without_name(fmt::format("Student-{}", number - copies));
        const auto views = split(table, "\n");
        std::vector<std::string> rows(views.begin(), views.end());
        // One step is left out, and the work is given up somewhere after it.
        const int slip = random.between(2, static_cast<int>(rows.size()) - 2);
        if (!copies) {
          rows.resize(random.between(slip + 1, static_cast<int>(rows.size())));
          rows.erase(rows.begin() + slip);
        }
        course.hand_in(fmt::format("Student {}.csv", number), join(rows, "\n"));
      }
      const auto marks = course.marks();
      for (int number = 1; number <= kStudents; ++number) {
        const auto& row = marks.at(fmt::format("Student {}", number));
        // Two graphs may have the same right order, so a copy may be right as it is.
        CHECK_MESSAGE(
            (number % 10 == 0 ? row[3] == "flagged" || row[3] == "right" : row[3] != "flagged"),
            model, " ", algorithm, " ", row[0], " ", row[5]);
      }
    }
  }
}

TEST_CASE("homework: a longer name is no proof, and one's own first row hides no copy") {
  const Course course;
  course.assign("Red Fox\nBrown Bear\nBarn Owl\nTwin\nTwin\n");
  const std::string bears = course.table_without_name("Brown-Bear");
  const std::string owls = course.file("answers/Barn-Owl.csv");
  course.hand_in("cub.csv", "Name,Red Fox Cub\n" + bears);
  course.hand_in("owl.csv", owls.substr(0, owls.find("\n2,")) + bears.substr(bears.find("\n2,")));
  std::string twins = course.table_without_name("Twin-2");
  course.hand_in("twin.txt", "Name,Twin\n" + twins.replace(twins.find("g,h"), 3, "h,g"));
  const auto marks = course.marks();
  CHECK((marks.at("cub.csv")[3] == "unmatched" && marks.at("Red Fox")[3] == "missing"));
  CHECK(marks.at("Barn Owl")[3] == "flagged");
  CHECK(marks.at("Twin (2)")[3] == "wrong");
}

TEST_CASE("homework: a table keeps its mark when a spreadsheet has saved it") {
  Course course;
  course.model = (project_root() / "tests/files/homework/model.txt").string();
  course.assign("Ana Silva", {"--moves", "4", "--seed", "2"});
  std::string saved =
      read_file(project_root() / "tests/files/homework/table-saved-by-german-calc.csv");
  course.hand_in("table.csv", saved);
  CHECK(course.marks().at("Ana Silva")[1] == "100");
  course.hand_in("table.csv", saved.replace(saved.find(";4,1;"), 5, ";04. Jan;"));
  CHECK(course.marks().at("Ana Silva")[3] == "unreadable");
  CHECK_HAS(course.marks().at("Ana Silva")[5], "a date that a spreadsheet has made");
}

TEST_CASE("homework: a spreadsheet may take the zero off row 10") {
  Course course;
  course.model =
      course.folder.write("tall.txt", "S.\n..\n..\n..\n..\n..\n..\n..\n..\n..\n..\n.G\n");
  course.assign("Student 1", {"--moves", "4"});
  Random random(1);
  std::string table = "Step;Expand;g;h;f\n";
  int number = 0;
  for (const WorkedStep& step :
       work_by_hand(read_assignment(course.folder.path("set")).students[0].exercise, random)) {
    const auto parts = split(step.node, "(, )");
    std::string cell = fmt::format("{:g}", *parse_real(fmt::format("{}.{}", parts[0], parts[1])));
    std::ranges::replace(cell, '.', ',');
    table += fmt::format("{};{};{};{};{}\n", ++number, cell, step.g, step.h, step.f);
  }
  course.hand_in("Student 1.csv", table);
  CHECK_MESSAGE(course.marks().at("Student 1")[1] == "100", table);
}

TEST_CASE("homework: by default nothing that is handed out opens solved") {
  const Course course;
  course.assign("Student 1");
  const std::filesystem::path handout = course.folder.path("set/handouts/Student-1");
  for (const auto& file : std::filesystem::directory_iterator(handout))
    CHECK_MESSAGE(command({"solve", file.path().string()}).status == 2, file.path().string());
  course.assign("Student 1", {"--with", "quiz,program"});
  CHECK((std::filesystem::exists(handout / "scene.json") &&
         std::filesystem::exists(handout / "map.txt")));
}

}  // namespace
}  // namespace pathscope
