// Rosters, the names on them, and finding those names on files.
#include <set>

#include "course/files/quiz_result.hpp"
#include "course/marking/submissions/matching.hpp"
#include "course/names.hpp"
#include "course/setting/enrolment.hpp"
#include "io/files.hpp"
#include "io/maps/text_map.hpp"
#include "io/text/folding.hpp"
#include "support/check.hpp"
#include "support/places.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

Roster roster_of(const std::string& bytes, TableChoices choices = {}) {
  TableReading table = {std::move(choices)};
  return read_roster(roster_text(bytes), table);
}

std::string names_on(const std::string& bytes, const TableChoices& choices = {}) {
  std::vector<std::string> names;
  for (const Roster::Entry& entry : roster_of(bytes, choices).entries) names.push_back(entry.name);
  return join(names, "|");
}

Assignment class_of(const std::string& roster,
                    Assignment assignment = {scene_of("S...#.../..#.#.../..#...#./.......G")}) {
  std::vector<std::string> notes;
  enrol(roster_of(roster), assignment, notes);
  return assignment;
}

TEST_CASE("homework: a roster is read as people and course systems write it") {
  for (const char* roster :
       {"Student A\nStudent B", "\xef\xbb\xbfName\r\n\r\n Student  A \r\nStudent B\r\n",
        "First name,Last name,Email address\nStudent,A,a@example.org\nStudent,B,b@example.org\n",
        "Class list;;\nMatrikelnummer;Name;Vorname\n1001;A;Student\n1002;B;Student\n;;\n",
        "1001\tStudent A\n1002\tStudent B\n", "sep=;\nStudent A;\nStudent B;\n",
        ",0\n0,Student A\n1,Student B\n", "Group 1:\nStudent A\n\nGroup 2:\nStudent B\n",
        "Name,Mark\nStudent A,50\nStudent B,60\nAverage,55\n"})
    CHECK(names_on(roster) == "Student A|Student B");
  for (const char* roster :
       {"A, Student\nB, Student\n", "Name\nA, Student\nB,Student",
        "Student,ID,Section\n  Points Possible,,\n\"A, Student\",1,x\n\"B, Student\",2,x\n"})
    CHECK(names_on(roster) == "A, Student|B, Student");
  CHECK(names_on(std::string("\xff\xfe"
                             "\x66\x5b\x1f\x75\r\0\n\0B\0",
                             12)) == "学生|B");
  CHECK(names_on("Student A <a@example.org>; Student B; Student C") ==
        "Student A|Student B|Student C");
  CHECK(names_on("学号,姓名,班级\n20230001,学生甲,1班\n") == "学生甲");
  CHECK(names_on("Nome,Sobrenome\nStudent,A\n") == "Student A");
  CHECK(names_on("Numer,Nazwa\n1001,Student A\n1002,Student B\n") == "Student A|Student B");
  CHECK_HAS(error_of([] { roster_of("Name\n\n"); }), "holds no names");
  CHECK_HAS(error_of([] { roster_of("\xc9l\xe8ve 1\n"); }), "CSV UTF-8");
}

TEST_CASE("homework: the rosters of forms and of Moodle give their names") {
  for (const auto& [file, names] : {std::pair{"form", "Ana Silva|Rui Lima"},
                                    {"moodle-german", "Max Muster|Eva Beispiel"},
                                    {"moodle-namesakes", "John Smith|John Smith"},
                                    {"portuguese", "Ana Silva|Ana Costa|Rui Lima"},
                                    {"swedish", "Ana Silva"}})
    CHECK(names_on(read_file(project_root() /
                             fmt::format("tests/files/rosters/roster-{}.csv", file))) == names);
}

TEST_CASE("homework: a roster whose headings are not known is asked about") {
  CHECK_HAS(error_of([] { roster_of("CS101 Week 3\nStudent A\nStudent B\n"); }),
            "--set headings=on");
  const auto rule = [](const char* text) { return ColumnRule::parse(text); };
  const std::string finnish = "Etunimi;Sukunimi\nAino;Esimerkki\nEero;Malli\n";
  CHECK_HAS(error_of([&] { roster_of(finnish); }), "could be headings or a student");
  CHECK(names_on(finnish, {.has_headings = false}).starts_with("Etunimi, Sukunimi|"));
  CHECK_HAS(error_of([&] { roster_of(finnish, {.has_headings = true}); }),
            "--column name=Etunimi --column name=Sukunimi  (names such as 'Aino Esimerkki')");
  CHECK(names_on(finnish, {{rule("name=SUKUNIMI"), rule("name=1")}}) ==
        "Esimerkki Aino|Malli Eero");
  // One known heading must not hide the other half of the name.
  CHECK_HAS(error_of([] { roster_of("Nome,Apelido\nAna,Silva\nAna,Costa\n"); }),
            "which of the columns");
  CHECK_HAS(error_of([] { roster_of("Teilnehmende\nStudent A\nStudent B\n"); }),
            "could be headings");
  CHECK(roster_of("Kod,Name\nx1,Student A\n", {{rule("id=Kod")}}).entries[0].ids ==
        std::vector<std::string>{"x1"});
}

TEST_CASE("homework: names are compared without case and accents, in any script") {
  for (const auto& [written, plain] : {std::pair{"ÉLÈVE Straße", "eleve strasse"},
                                       {"Łukasz Søren Đặng", "lukasz soren dang"},
                                       {"ΟΔΥΣΣΕΎΣ", "οδυσσευσ"},
                                       {"Ａｂ－１", "ab 1"},
                                       {"\u1112\u1161\u11ab", "한"}})
    CHECK(join(folded_words(written), " ") == plain);
  CHECK(folded_words("राम") != folded_words("रमा"));
}

TEST_CASE("homework: names become folders that are safe and differ on every disk") {
  std::set<std::string> folders;
  for (const Student& student :
       class_of("../../up\nCON\nlpt1\n???\n!!!\nÉlève\nélève\nУченик\nученик\nTwin\nTwin\n")
           .students)
    folders.insert(student.folder);
  CHECK(folders == std::set<std::string>{"up", "CON_", "lpt1_", "student", "student-2", "Élève",
                                         "élève-2", "Ученик", "ученик-2", "Twin", "Twin-2"});
}

TEST_CASE("homework: an exercise follows from the name and the seed alone") {
  const Scene alone = class_of("Student B").students[0].exercise;
  CHECK(class_of("Student C\nStudent B\nStudent A").students[1].exercise == alone);
  CHECK(is_same_exercise(class_of("B, Student\nA, Student").students[0].exercise, alone));
  CHECK(class_of("Student C\nStudent B").students[0].name == "Student C");
  // Every system must make this very map.
  CHECK(to_text_map(map_scene(alone)) == "G.#...#.\n..#...##\n.......S\n........\n");
  Assignment other = class_of("Student A");
  other.model.seed = 2;
  CHECK_FALSE(is_same_exercise(class_of("Student B", other).students[1].exercise, alone));
}

TEST_CASE("homework: a late student of the same name takes nothing from the first") {
  const Assignment first = class_of("Name,ID\nTwin,2002\n");
  const Assignment both = class_of("Name,ID\nTwin,1001\nTwin,2002\nTwin,2002\n", first);
  REQUIRE(both.students.size() == 2);
  CHECK(both.students[0].exercise == first.students[0].exercise);
  CHECK(both.students[1].name == "Twin (1001)");
  // Another export of the class has other ids, and adds nobody.
  CHECK(class_of("Name,Email\nTwin,a@example.org\nTwin,b@example.org\n", both).students.size() ==
        2);
}

TEST_CASE("homework: a file finds its student however a course system names it") {
  const auto students = class_of(
                            "Name,Login\nStudent 1,\nStudent 12,\nÉlève Müde,em77\nRed Fox,\n"
                            "Big Red Fox,\n学生 甲,\nTwin,1001\nTwin,2002\n")
                            .students;
  const StudentFinder finder(students);
  const auto owners = [&](const std::string& path, const std::string& inside = "") {
    std::vector<std::string> names;
    for (const std::size_t index : finder.candidates(path, inside).likely)
      names.push_back(students[index].name);
    return join(names, "|");
  };
  CHECK(owners("Student 1_2_assignsubmission_file_/table.csv") == "Student 1");
  CHECK(owners("STUDENT12 (1).csv") == "Student 12");
  for (const char* path : {"mudeeleve_LATE_123_456_table.csv", "E\u0301le\u0300ve-Mu\u0308de.csv",
                           "Muede, Eleve.txt", "Homework 1_em77_attempt_2026-01-01_table.csv"})
    CHECK(owners(path) == "Élève Müde");
  CHECK(owners("big_red_fox.csv") == "Big Red Fox");
  CHECK(owners("fox-red.csv") == "Red Fox");
  CHECK(owners("学生甲.csv") == "学生 甲");
  CHECK(owners("twin_1_table.csv") == "Twin|Twin (2002)");
  CHECK(owners("twin_2002_table.csv") == "Twin (2002)");
  CHECK(owners("twin_1_table.csv", "Twin") == "Twin|Twin (2002)");
  CHECK(owners("20230001学生甲作业.csv") == "学生 甲");
  CHECK(owners("table.csv", "fox, red") == "Red Fox");
  CHECK(owners("Student 1.csv", "Red Fox") == "Student 1|Red Fox");
  CHECK(owners("Student-1.csv", "Red Fox") == "Student 1");
  CHECK(owners("Red Fox Big.csv", "Big Red Fox") == "Big Red Fox");
  CHECK(finder.candidates("Student 3.csv", "").possible.size() != 1);
}

TEST_CASE("homework: the kept files of version 1 still open") {
  const auto kept = [](const char* name) {
    return Json::parse(read_file(project_root() / "tests/files" / name));
  };
  const Assignment assignment = assignment_from_json(kept("assignment-v1.json"));
  REQUIRE(assignment.students.size() == 2);
  CHECK(assignment.students[1].name == "Student 1 (1002)");
  CHECK(assignment.students[1].listed_as == "Student 1");
  CHECK(assignment.students[1].exercise.map().grid.width() == 6);
  const QuizResult result = quiz_result_from_json(kept("quiz-result-v1.json"));
  CHECK(result == QuizResult{"Student 1",
                             {{Cell{0, 0}, Cell{0, 0}}, {Cell{1, 1}}, {Cell{2, 1}, Cell{0, 1}}}});
}

}  // namespace
}  // namespace pathscope
