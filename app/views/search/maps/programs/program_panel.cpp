// The command that runs the user's program, and its test on many maps.
#include "base/text.hpp"
#include "views/search/panels/search_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/parameter_widgets.hpp"

namespace pathscope {
namespace {

// Half a command must never run, so it takes effect only with Enter or the button.
void command_field(const Ui& ui, Program& program) {
  const std::string line = command_line_of(program.command);
  Draft& draft = ui.drafts["Command"];
  if (draft.stands_for != line) draft = {line, line};
  heading(ui, "Command");
  if (lead_to(ui, "Command") && line.empty()) focus_next_item();
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool entered = text_field(ui, "Command", draft.text, "python3 astar.py {map}",
                                  ImGuiInputTextFlags_EnterReturnsTrue);
  tooltip(ui,
          "It runs without a shell. {map} becomes a text map with S and G. It prints its events, "
          "or only its path.");
  if (!button(ui, draft.text == line && !line.empty() ? "Run again" : "Run", draft.text != line,
              room_across()) &&
      !entered)
    return;
  if (draft.text != line) program.command = command_words(draft.text);
  ++program.revision;
}

void test_button(const Ui& ui, ProgramRunner& runner, const PaneSettings& settings, int seed) {
  const bool is_busy = runner.job().busy();
  ImGui::BeginDisabled(is_busy || runner.program.command.empty());
  if (button(ui, is_busy ? "Testing…" : "Test on many maps", false, room_across()))
    runner.start_test(settings, seed);
  ImGui::EndDisabled();
  tooltip(ui,
          "Tries it on maps that expose the classic bugs. One on which it is wrong is shrunk and "
          "opened.");
  const ProgramTest* test = runner.test();
  if (test == nullptr) return;
  std::vector<std::string> sentences = test->notes;
  sentences.insert(sentences.begin(), test->summary());
  const bool is_wrong = test->counterexample.has_value();
  card(ui, is_wrong ? "alert" : "check", is_wrong ? ui.theme.bad : ui.theme.good,
       is_wrong ? "Test failed" : "Test passed", join(sentences, " "));
}

}  // namespace

void program_panel(const Ui& ui, SearchView& view, const PaneSettings& settings, int seed) {
  static const Parameters<Program> limits = {
      parameter(&Program::seconds,
                {"timeout", "Time limit, s", "A run that takes longer is stopped.", 1, 3600, 60})};
  Program& program = view.runner.program;
  command_field(ui, program);
  test_button(ui, view.runner, settings, seed);
  edit_parameter(ui, limits, "timeout", program);
  if (program.stated != StatedRules() && button(ui, "Infer its rules again", false, room_across()))
    program.stated = {};
}

}  // namespace pathscope
