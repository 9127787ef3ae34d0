// Making exercises and marking answers, against a student who shares no code with either.
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "course/marking/markers.hpp"
#include "course/marking/submissions/submission.hpp"
#include "course/setting/exercise_maker.hpp"
#include "course/setting/telling_apart.hpp"
#include "io/load.hpp"
#include "support/check.hpp"
#include "support/graphs.hpp"
#include "support/naive_student.hpp"
#include "support/planted_search.hpp"
#include "support/scenes.hpp"

namespace pathscope {
namespace {

constexpr const char* kHomeworkYard = "S...#.../..#.#.../..#...#./..###.#./......#G";
constexpr const char* kHomeworkHills = "S..3#.../.2#3#.5./.2#...#./..###.#./..44...G";

Grade grade_of(const Scene& scene, const std::string& bytes) {
  return mark_submission(Exercise(scene), submission_of(bytes));
}

std::vector<Scene> exercises_like(const Scene& given, int count) {
  std::vector<std::string> notes;
  const ExerciseMaker maker(model_for_paper(given, notes));
  std::vector<Scene> scenes;
  scenes.reserve(count);
  for (int number = 0; number < count; ++number)
    scenes.push_back(maker.make(std::to_string(number), [](const Scene&) { return false; }));
  return scenes;
}

// Every algorithm that can be marked, under each rule that changes its order.
std::vector<Scene> homework_models() {
  std::vector<Scene> models;
  for (const char* algorithm : {"bfs", "dfs", "dijkstra", "greedy", "astar"}) {
    for (Scene scene : {Scene(scene_of(kHomeworkYard)), Scene(scene_of(kHomeworkHills)),
                        load("example:romania").scene}) {
      scene.pane().choose(algorithm);
      models.push_back(scene);
      scene.pane().goal_test = GoalTest::OnGenerating;
      scene.pane().moves = Moves::Four;
      models.push_back(scene);
      if (scene.pane().algorithm != "astar") continue;
      scene.pane() = {{Moves::Eight, Corners::Touch, kRootTwo, MoveCost::Enter}};
      scene.pane().weight = 2;
      models.push_back(scene);
      scene.pane().reopen = true;
      models.push_back(scene);
    }
  }
  return models;
}

TEST_CASE("homework: every order of ties and every usual rounding gets full marks") {
  Random random(1);
  for (const Scene& model : homework_models()) {
    for (const Scene& scene : exercises_like(model, 4)) {
      for (const auto& [root_two, decimals] :
           {std::pair{kRootTwo, 2}, {kRootTwo, 1}, {1.414, 3}, {1.41, 2}, {1.4, 1}}) {
        auto steps = work_by_hand(scene, random, root_two);
        if (scene.pane().goal_test == GoalTest::OnExpanding && steps.size() > 2 &&
            random.chance(0.5))
          steps.pop_back();
        const std::string table = as_table(steps, decimals);
        const Grade grade = grade_of(scene, table);
        CHECK_MESSAGE(grade.score == 100, grade.feedback, "\n", scene.pane().algorithm, "\n",
                      table);
      }
    }
  }
}

TEST_CASE("homework: a planted mistake is named at its step") {
  Random random(2);
  for (const Scene& model : homework_models()) {
    for (const Scene& scene : exercises_like(model, 3)) {
      const auto right = work_by_hand(scene, random);
      const int index = random.between(1, static_cast<int>(right.size()) - 1);
      const auto check_named = [&](const std::vector<WorkedStep>& steps, const std::string& words) {
        const Grade grade = grade_of(scene, as_table(steps));
        INFO(scene.pane().algorithm, "\n", as_table(steps));
        CHECK(grade.wrong_step == index + 1);
        CHECK((grade.score < 100 && (grade.score > 0 || index == 1)));
        CHECK_HAS(grade.feedback, words);
      };
      auto steps = right;
      steps[index].g += 1;
      check_named(steps, "may be expanded, but its");
      steps[index] = right[0];
      check_named(steps, "was already expanded at step 1");
      steps[index].node = right[index].worse;
      if (!steps[index].node.empty()) check_named(steps, right[index].worse);
    }
  }
}

TEST_CASE("homework: exercises keep the model's size and rules, within a fifth of its steps") {
  CHECK((band_around(20).fewest == 16 && band_around(20).most == 24));
  for (const char* rows : {kHomeworkYard, kHomeworkHills}) {
    const Scene model = scene_of(rows);
    const auto steps = static_cast<double>(solve(model).outcome.expanded);
    for (const Scene& scene : exercises_like(model, 30)) {
      CHECK((scene.map().grid.same_size(model.map().grid) && scene.pane() == model.pane()));
      CHECK(terrain_range(scene.map().grid).is_mixed() ==
            terrain_range(model.map().grid).is_mixed());
      const Outcome outcome = solve(scene).outcome;
      CHECK(outcome.found());
      CHECK(static_cast<double>(outcome.expanded) == Near{steps, steps / 5});
    }
  }
}

TEST_CASE("homework: a graph has whole numbers, a consistent h, and room between its nodes") {
  for (const char* name : {"example:romania", "example:inconsistent"}) {
    const Scene model = load(name).scene;
    for (const Scene& scene : exercises_like(model, 20)) {
      const auto& nodes = graph_in(scene).nodes;
      CHECK(nodes.size() == model.as<GraphWorld>().graph->nodes.size());
      CHECK(nodes[graph_in(scene).find(ends_in(scene).goals[0])].h == 0.0);
      for (const auto& [from, to, cost, is_one_way] : graph_in(scene).links) {
        const double fall = *nodes[from].h - *nodes[to].h;
        CHECK((is_one_way ? fall : std::abs(fall)) <= cost);
        CHECK((cost == std::round(cost) && fall == std::round(fall)));
        CHECK(glm::distance(nodes[from].at, nodes[to].at) >= kUsualLinkLength);
      }
    }
  }
}

TEST_CASE("homework: a cell far off any map is a wrong step") {
  const Exercise exercise(scene_of("S../..G"));
  for (const std::string cell : {"-2147483648", "\"1,999999999\"", "\"1,-999999999\""}) {
    const Grade grade =
        mark_submission(exercise, submission_of("Step,Expand,g,h,f\n1," + cell + ",0,2.41,2.41\n"));
    CHECK(grade.status == Grade::Status::Wrong);
  }
}

TEST_CASE("homework: a table is read however it was written") {
  const Scene scene = scene_of("S.#./...G");
  // With g alone, a step earns two thirds. The goal's row needs no numbers.
  const std::pair<std::string, int> scored_tables[] = {
      {"Step,Expand,g,h,f\n1,\"(0, 0)\",0,3.41,3.41\n2,\"(1, 1)\",1.41,2,3.41\n3,\"(2, "
       "1)\",2.41,1,3.41\n",
       100},
      {"Name;Student "
       "1\r\nStep;Expand;g;h;f\r\n1;0,0;0;3,4;3,4\r\n2;1,1;1,4;2;3,4\r\n3;2,1;2,4;1;3,4\r\n4;;;;"
       "\r\n",
       100},
      {"step,expand,g,h,f\n1,(0,0),0,3.41,3.41\n2,(1, "
       "1),1.41,2,3.41\n3,2,1,2.41,1,3.41\nPath,\"(0,0) (1,1)\"",
       100},
      {"| Step | Expand | g(n) |\n|---|---|---|\n| 2 | 1 1 | √2 |\n| 3 | 2 1 | 1 + √2 = 2.41 |\n",
       66},
      {"Step\tExpand\tg\tFrontier\n1\t(0,0)\t0\t\"(1,1)\n(1,0)\"\n2\t-1.1\t1.41\n3\t[2 "
       "1]\t1+sqrt(2)",
       66},
      {"step,x,y,g\n1,0,0,0\n2,1,1,1.414\n3,2,1,2.414\n4,3,1,3.414\n", 77},
      {"f,h,g,Remark,Expand\n3.41,2,1.41,,1 1\n3.41,1,2.41,,2 1\n", 100},
      {"1 (0, 0) 0\n2 (1, 1) 1.4\n3 (2, 1) 2.4\n", 66},
      {"\"Step,Expand,g\"\n\"2,\"\"(1, 1)\"\",1.41\"\n\"3,\"\"(2, 1)\"\",2.41\"\n", 66}};
  for (const auto& entry : scored_tables) {
    const std::string& table = entry.first;
    CHECK_MESSAGE(!grade_of(scene, table).wrong_step, table);
    CHECK_MESSAGE(grade_of(scene, table).score == entry.second, table);
    std::string wrong = table;
    boost::replace_all(wrong, "2.4", "2.9");
    boost::replace_all(wrong, "2,4", "2,9");
    boost::replace_all(wrong, "1+sqrt", "2+sqrt");
    CHECK_MESSAGE(grade_of(scene, wrong).wrong_step == 3, wrong);
  }
  std::string utf16 = "\xff\xfe";
  for (const char letter : std::string("Expand\tg\r\n0 0\t0\r\n1 1\t1,41\r\n2 1\t2,41\r\n"))
    utf16 += {letter, '\0'};
  CHECK(grade_of(scene, utf16).score == 66);
  CHECK_HAS(grade_of(scene, "0,0\n1,1\n2,1\n").feedback, "The order is right. Numbers are missing");
}

TEST_CASE("homework: feedback gives the step, the reason and credit for the steps before") {
  const Scene scene = scene_of("S..../.#..G");
  const auto after = [&](const std::string& rows) {
    const Grade grade = grade_of(scene, "Expand\n0 0\n1 0\n" + rows);
    return fmt::format("{} {}", grade.score, grade.feedback);
  };
  CHECK(after("0 1") ==
        "12 Step 3 is the first wrong one: (0, 1) has f = 5, but (2, 0) is in the "
        "frontier with only f = 4.41. Numbers are missing or unreadable in 1 step.");
  CHECK_HAS(after("1 1"), "(1, 1) is a wall");
  CHECK_HAS(after("3 0"), "(3, 0) is not in the frontier yet");
  CHECK_HAS(after("9 9"), "(9, 9) is not on the map");
  CHECK_HAS(after("2 0"), "25 Step 4 is missing");
  CHECK_HAS(after("2 0\n3 1\n4 1\n3 0"), "62 Step 6 is the first wrong one: the search is over");
}

TEST_CASE("homework: a program's trace is held to the exercise's algorithm and rules") {
  Random random(3);
  for (const Scene& scene : exercises_like(scene_of(kHomeworkHills), 12)) {
    Style style = {.rules = scene.pane().movement(), .ties = random.next()};
    style.prints_stale_entries = random.chance(0.5);
    style.prints_goal_and_end = random.chance(0.5);
    const auto graded = [&](PlantedBug bug) {
      return grade_of(scene, run_planted(map_scene(scene), style, bug).printed);
    };
    CHECK_HAS(graded(PlantedBug::None).feedback, "Every step of the trace is right");
    CHECK(graded(PlantedBug::EdgeAsG).wrong_step <= 3);
    CHECK(graded(PlantedBug::EdgeAsG).score < 90);
    style.rules.diagonal = 1.4;
    style.unit = 10;
    CHECK_HAS(graded(PlantedBug::None).feedback, "Every step of the trace is right");
    style.heuristic = 2;
    CHECK(graded(PlantedBug::None).status == Grade::Status::Wrong);
  }
}

TEST_CASE("homework: traces of graphs and of depth-first search are marked by their order") {
  Random random(4);
  for (const Scene& model : homework_models()) {
    const Scene scene = exercises_like(model, 1).front();
    auto steps = work_by_hand(scene, random);
    const auto graded = [&] {
      std::string trace;
      for (const WorkedStep& step : steps) {
        const auto xy = split(step.node, "(, )");
        trace += fmt::format(
            R"({{"type": "expanding", "id": "{}", "g": {}, "f": {}{}}})"
            "\n",
            step.node, step.g, step.f,
            scene.holds<GraphWorld>() ? "" : fmt::format(R"(, "x": {}, "y": {})", xy[0], xy[1]));
      }
      return grade_of(scene, trace);
    };
    if (scene.holds<GridWorld>() && scene.pane().algorithm != "dfs") continue;
    CHECK_MESSAGE(graded().score == 100, graded().feedback);
    const auto open =
        std::ranges::find_if(steps, [](const auto& step) { return !step.worse.empty(); });
    if (open == steps.end()) continue;
    open->node = open->worse;
    CHECK(graded().wrong_step == open - steps.begin() + 1);
  }
}

TEST_CASE("homework: a quiz is marked from its guesses, on the student's own exercise") {
  const Exercise exercise(scene_of("S../..G"));
  QuizResult result = {
      "Student 1", {{Cell{0, 0}, Cell{0, 0}}, {Cell{1, 1}, Cell{1, 0}}, {Cell{2, 1}, Cell{2, 1}}}};
  CHECK(mark_quiz(exercise, result).score == 100);
  result.steps[1].guess = Cell{0, 1};
  CHECK((mark_quiz(exercise, result).score == 66 && mark_quiz(exercise, result).wrong_step == 2));
  const Json claimed = quiz_result_to_json(result).add("score", 100);
  CHECK(grade_of(exercise.scene, claimed.dump()).score == 66);
  CHECK_HAS(mark_quiz(Exercise(scene_of("S../.#G")), result).feedback, "not taken on your own");
  result.steps.resize(1);
  CHECK(mark_quiz(exercise, result).status == Grade::Status::Unfinished);
}

TEST_CASE("homework: a wrong number costs a part of its step, and a missing one no less") {
  const Scene scene = scene_of("S...G");
  const auto with = [&](const std::string& second) {
    return grade_of(scene, "Step,Expand,g,h,f\n1,S,0,4,4\n2,1 0," + second +
                               "\n3,2 0,2,2,4\n4,3 0,3,1,4\n5,G,4,0,4\n");
  };
  CHECK(with("1,3,4").feedback == "All 5 steps are right.");
  CHECK(with("1.00E+00,3,1+3").score == 100);
  CHECK(with("1,3,5").feedback ==
        "Step 2 is the first wrong one: (1, 0) may be expanded, but its f is 4, not 5. The order "
        "is right.");
  CHECK((with("1,3,5").score == 95 && with("1,3,").score == 95 && with(",,").score == 87));
  CHECK(grade_of(scene, "Expand\ns\n1 0\n2 0\n3 0\nG (4, 0)\n").score == 62);
  CHECK_HAS(grade_of(scene, "Expand,g\nS,0\n1 0,2\nG,4\n").feedback, "The marking ends at step 3");
}

TEST_CASE("homework: a run with another h gets the same score as a trace and as a table") {
  const Scene scene = scene_of("S.../..../..../...G");
  std::string table = "Expand,g,h,f\n";
  std::string trace;
  for (int step = 0; step < 4; ++step) {
    const double g = step * kRootTwo;
    const int manhattan = 2 * (3 - step);
    table += fmt::format("{0} {0},{1},{2},{3}\n", step, g, manhattan, g + manhattan);
    trace += fmt::format(
        R"({{"type": "expanding", "id": {0}, "x": {0}, "y": {0}, "g": {1}, "f": {2}, "pId": {3}}})"
        "\n",
        step, g, g + manhattan, step == 0 ? "null" : std::to_string(step - 1));
  }
  for (const std::string& work : {table, trace}) {
    const Grade grade = grade_of(scene, work);
    CHECK_MESSAGE(grade.wrong_step == 1, grade.feedback);
    // Only the trace has its first step counted.
    CHECK(static_cast<double>(grade.score) == Near{76, 1.5});
  }
}

TEST_CASE("homework: a move that cuts a corner is called that") {
  Scene scene = scene_of("S#./..G");
  CHECK_HAS(grade_of(scene, "Expand\nS\n1 1\n").feedback, "from (0, 0) would cut the corner");
  scene.pane().moves = Moves::Four;
  CHECK_HAS(grade_of(scene, "Expand\nS\n1 1\n").feedback, "from (0, 0) is not allowed");
}

TEST_CASE("homework: an exercise tells its algorithm from the one that it is mistaken for") {
  CHECK(passes_wrong_algorithm(scene_of("S...G")));
  Random random(5);
  for (const auto& [set, followed] :
       {std::pair{"astar", "greedy"}, {"ucs", "bfs"}, {"bfs", "dijkstra"}}) {
    Scene model = scene_of(kHomeworkHills);
    model.pane().choose(set);
    for (const Scene& scene : exercises_like(model, 10)) {
      Scene other = scene;
      other.pane().choose(followed);
      std::string order = "Expand\n";
      for (const WorkedStep& step : work_by_hand(other, random)) order += step.node + "\n";
      CHECK(grade_of(scene, order).status == Grade::Status::Wrong);
    }
  }
}

}  // namespace
}  // namespace pathscope
