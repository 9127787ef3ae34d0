#include "analysis/maps/programs/program_test.hpp"

#include <fmt/format.h>

#include "analysis/maps/counterexample.hpp"
#include "analysis/maps/programs/expectation.hpp"
#include "analysis/maps/programs/trap_maps.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

constexpr StatedRules kAllStated = {true, true, true};

// What the program did on one map, held to one set of rules.
struct Attempt {
  enum class Grade { Right, Faulty, Wrong };  // a faulty run happens to have the right result

  MapScene scene;
  Grade grade = Grade::Right;
  std::string result = {};
  std::vector<Cause> causes = {};
  bool is_slow = false;
};

bool all_have_grade(const std::vector<Attempt>& attempts, Attempt::Grade grade) {
  return std::ranges::count(attempts, grade, &Attempt::grade) == std::ssize(attempts);
}

// A map from rows of digits: each a cost, or 0 for a wall. Start and goal are in opposite corners.
MapScene first_map(std::initializer_list<std::string_view> rows, const Movement& movement) {
  MapScene scene;
  scene.settings = {movement};
  scene.grid = Grid(static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()));
  for (int y = 0; const std::string_view row : rows) {
    std::ranges::transform(row, scene.grid.edit_row(y++).begin(), [](char digit) {
      return digit == '0' ? kWall : terrain_costing(digit - '0');
    });
  }
  scene.start = Cell{0, 0};
  scene.goal = Cell{scene.grid.width() - 1, scene.grid.height() - 1};
  return scene;
}

class Tester {
 public:
  Tester(const AskProgram& ask, const TestRequest& request, Progress* progress)
      : ask_(ask), request_(request), progress_(progress) {}

  ProgramTest run() {
    if (std::optional<Attempt> failure = learn_rules()) {
      keep_as_counterexample(std::move(*failure));
    } else if (std::optional<Attempt> worst = try_all_maps()) {
      keep_as_counterexample(shrunk_attempt(std::move(*worst)));
    }
    return std::move(test_);
  }

 private:
  CellTrace ask(const MapScene& scene) {
    report(progress_, 1.0 * test_.runs++ / ProgramTest::kMostRuns);
    return ask_(scene);
  }

  static Attempt failed(const MapScene& scene, const InputError& error, bool is_slow) {
    return {scene,
            Attempt::Grade::Wrong,
            "It gives no answer.",
            {{"program_failed", true, 0, {}, "It fails", error.what(), ""}},
            is_slow};
  }

  Attempt judged(MapScene scene, const CellTrace& answer, const Movement& movement) const {
    scene.settings = {movement};
    try {
      scene = playing_answer(scene, answer, kAllStated);
    } catch (const InputError& error) {
      return failed(scene, input_error("Its answer does not fit the map: {}.", error.what()),
                    false);
    }
    const auto run = record_run(scene);
    const auto departure =
        request_.expects ? first_departure(*run, request_.settings, kAllStated) : std::nullopt;
    std::vector<Cause> causes =
        request_.expects ? causes_when_expected(*run, departure) : run->diagnosis.causes;
    const bool has_fault = std::ranges::any_of(causes, &Cause::is_fault);
    const bool is_wrong = has_fault && (run->diagnosis.has_wrong_result || departure);
    return {scene,
            is_wrong    ? Attempt::Grade::Wrong
            : has_fault ? Attempt::Grade::Faulty
                        : Attempt::Grade::Right,
            fmt::format("{}. {}", run->verdict.headline(), run->verdict.explanation()),
            std::move(causes)};
  }

  // One attempt for each set of rules that the program may have.
  std::vector<Attempt> try_map(const MapScene& scene, std::span<const Movement> conventions) {
    try {
      const CellTrace answer = ask(scene);
      std::vector<Attempt> attempts;
      for (const Movement& movement : conventions)
        attempts.push_back(judged(scene, answer, movement));
      return attempts;
    } catch (const ProgramFailure& failure) {
      return {conventions.size(), failed(scene, failure, failure.is_slow)};
    }
  }

  // Only the program's moves and g count here, so it does no harm if it exchanges x and y.
  Movement rules_shown(const MapScene& plain, const CellTrace& answer) const {
    Movement shown = {answer.has_diagonals ? Moves::Eight : Moves::Four, plain.settings.corners};
    if (!answer.is_bare_path())
      shown = infer_costs(Grid(answer.extent.x, answer.extent.y), shown, answer);
    return with_stated(shown, request_.settings, request_.stated);
  }

  // Gives an attempt only if the program fails on the very first map.
  std::optional<Attempt> learn_rules() {
    const MapScene plain =
        first_map({"111111111", "111101111", "111101111", "111111111", "111111101", "111111111"},
                  test_.movement = request_.settings);
    ++test_.maps;
    try {
      const CellTrace answer = ask(plain);
      test_.movement = rules_shown(plain, answer);
      const CostFit fit = fit_costs(Grid(answer.extent.x, answer.extent.y), test_.movement, answer);
      test_.unit = fit.unit;
      learn_terrain();
      for (const Movement& usual :
           fit.edges > 0 ? std::vector{test_.movement} : usual_conventions(test_.movement))
        conventions_.push_back(with_stated(usual, request_.settings, request_.stated));
    } catch (const ProgramFailure& failure) {
      return failed(plain, failure, failure.is_slow);
    }
    return std::nullopt;
  }

  // Finds out whether the program counts terrain, on a map where a band of it must be crossed. A
  // program that ignores terrain is not wrong for that.
  void learn_terrain() {
    const MapScene scene =
        first_map({"1119811", "1139911", "1149731", "1189911", "1119911", "1112111", "1119941"},
                  test_.movement);
    test_.has_terrain = request_.stated.move_cost;
    const char* reason = "It does not seem to count terrain";
    try {
      const auto run =
          record_run(playing_answer(scene, ask(scene), {true, true, request_.stated.move_cost}));
      const CostFit& fit = run->check.fit;
      const auto suits = [&](const Movement& usual) {
        return is_shortest_under(scene.grid, usual, run->outcome.path);
      };
      test_.has_terrain |=
          run->outcome.found() &&
          (fit.edges > 0 ? fit.misfits == 0
                         : std::ranges::any_of(usual_conventions(test_.movement), suits));
      if (test_.has_terrain && fit.edges > 0)
        test_.movement.move_cost = run->scene.pane().move_cost;
      const Grid plain(scene.grid.width(), scene.grid.height());
      if (run->outcome.found() && fit.edges > 0 &&
          fit_costs(plain, test_.movement, *run->scene.pane().trace.of_cells).misfits > 0)
        reason =
            "It counts terrain, but not as a move's length times the cost of the cell entered, the "
            "cell left or their mean";
    } catch (const InputError&) {
      reason = "It fails on a map with the costs 2 to 9";
    }
    if (!test_.has_terrain)
      test_.notes.push_back(
          fmt::format("{}, so it was tried without terrain. To test it with terrain, choose its "
                      "rule with the setting \"Pay for\" (command line: --set move_cost=enter).",
                      reason));
  }

  // The worst attempt under the rules that suit the program best, if any is not right.
  std::optional<Attempt> try_all_maps() {
    std::vector<std::pair<int, std::optional<Attempt>>> records(conventions_.size());
    for (const MapScene& scene :
         trap_maps(test_.movement, test_.has_terrain, request_.seed, progress_)) {
      ++test_.maps;
      std::vector<Attempt> attempts = try_map(scene, conventions_);
      if (all_have_grade(attempts, Attempt::Grade::Wrong)) return attempts.front();
      for (std::size_t index = 0; index < attempts.size(); ++index) {
        auto& [wrong, worst] = records[index];
        wrong += attempts[index].grade == Attempt::Grade::Wrong;
        if (attempts[index].grade > (worst ? worst->grade : Attempt::Grade::Right))
          worst = std::move(attempts[index]);
      }
    }
    const auto best =
        std::ranges::min_element(records, {}, [](const auto& record) { return record.first; });
    conventions_ = {test_.movement = conventions_[best - records.begin()]};
    return best->second;
  }

  Attempt shrunk_attempt(Attempt attempt) {
    shrunk(asked_in(attempt.scene), [&](const MapScene& smaller) {
      if (attempt.is_slow || attempt.causes.empty() || test_.runs >= ProgramTest::kMostRuns)
        return false;
      std::vector<Attempt> attempts = try_map(smaller, conventions_);
      const std::vector<Cause>& causes = attempts.front().causes;
      const bool still_shows = all_have_grade(attempts, attempt.grade) && !causes.empty() &&
                               std::string_view(causes.front().id) == attempt.causes.front().id;
      if (still_shows) attempt = std::move(attempts.front());
      return still_shows;
    });
    test_.movement = conventions_.front();
    return attempt;
  }

  void keep_as_counterexample(Attempt attempt) {
    const auto trace = attempt.scene.settings.trace.of_cells;
    test_.shows_its_moves = !trace || trace->has_diagonals == test_.movement.has_diagonals();
    test_.counterexample = asked_in(attempt.scene);
    test_.has_right_result = attempt.grade == Attempt::Grade::Faulty;
    test_.result = std::move(attempt.result);
    test_.causes = std::move(attempt.causes);
  }

  // An attempt's scene has the endpoints that the program used.
  static MapScene asked_in(MapScene scene) {
    if (const auto trace = scene.settings.trace.of_cells)
      std::tie(scene.start, scene.goal) = std::pair(trace->map_start, trace->map_goal);
    scene.settings = {scene.settings.movement()};
    return scene;
  }

  const AskProgram& ask_;
  const TestRequest& request_;
  Progress* progress_;
  std::vector<Movement> conventions_;
  ProgramTest test_;
};

}  // namespace

std::string ProgramTest::summary() const {
  const std::string rules =
      fmt::format("The test assumed that {}.", costs_in_words(movement, has_terrain));
  if (!counterexample)
    return fmt::format("It was right on all {}, which is no proof. {}", counted(maps, "map"),
                       rules);
  if (runs == 1) return "It fails on the very first map.";
  return fmt::format(
      "It is wrong on a map of {} by {}, found in {}.{} {}", counterexample->grid.width(),
      counterexample->grid.height(), counted(runs, "run"),
      has_right_result ? " Its result there is right, but its steps show a bug." : "", rules);
}

ProgramTest test_program(const AskProgram& ask, const TestRequest& request, Progress* progress) {
  if (request.expects) check_expectable(request.settings.algorithm);
  return Tester(ask, request, progress).run();
}

}  // namespace pathscope
