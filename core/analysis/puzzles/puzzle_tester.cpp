// Tests a watched program on seeded boards, ever further from its own goal.
#include "analysis/traces/tester.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

class PuzzleTester final : public Tester {
 public:
  using Tester::Tester;

 private:
  void learn_rules() override {
    test_.noun = "board";
    test_.before_size = "the board";
  }

  // The first board that goes wrong is one of the easiest, and needs no shrinking.
  std::vector<Scene> problems() override { return boards(1, 5); }
  // Many a correct program needs minutes for a board of twenty moves.
  std::vector<Scene> large_problems() override { return boards(6, 18); }

  std::vector<Scene> boards(int fewest_moves, int most_moves) const {
    const Board goal = request_.own->scene.as<PuzzleWorld>().goal;
    std::vector<Scene> scenes;
    for (int moves = fewest_moves; moves <= most_moves; ++moves) {
      for (int index = 0; index < std::min(moves, 8); ++index) {
        const Scene scene(
            PuzzleWorld(goal.scrambled(moves, request_.seed + 8 * moves + index), goal));
        if (!contains(scenes, scene)) scenes.push_back(scene);
      }
    }
    return scenes;
  }
};

}  // namespace

ProgramTest test_on_puzzles(const AskProgram& ask, const TestRequest& request, Progress* progress) {
  if (!request.own)
    throw InputError(why_refused("The test of a command", kTakesMapsAndGraphs, feature::kPuzzle));
  if (request.expects) check_takes("--expect", kTakesMaps, request.own->scene.world());
  return PuzzleTester(ask, request, progress).run();
}

}  // namespace pathscope
