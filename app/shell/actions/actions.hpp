// Everything that the user can ask for by name. Menus, buttons, shortcuts, the sheet of shortcuts
// and the tests all read this one table.
#pragma once

#include <span>

#include "widgets/commands.hpp"
#include "world/features.hpp"

namespace pathscope {

class Model;

struct Action {
  using Work = std::function<void(Model&)>;
  using WhyNot = std::function<std::string(Model&)>;

  std::string id;
  std::string group;  // its menu, or its heading on the sheet of shortcuts
  std::string label;
  std::string shortcut;  // as "Ctrl+Shift+Z"; several are separated by " or "
  Work run;
  WhyNot why_not;  // gives the reason why the action cannot run, or "" if it can; may be null
  bool starts_section;
  std::function<bool(Model&)> checked = {};
  Takes takes = {};  // menus leave it out in a kind of world that it does not take

  // Its first shortcut, as the keyboard labels it.
  std::string first_keys() const;
  std::string refusal(Model& model) const;
};

std::span<const Action> actions();
const Action& find_action(std::string_view id);

// The shortcut as the keyboard labels it: on a Mac, Cmd replaces Ctrl.
std::string as_on_the_keys(std::string shortcut);

// The first enabled action with this shortcut, or null. Tools of different worlds may share a key.
const Action* action_with_shortcut(std::string_view shortcut, Model& model);

// Runs the action as one step of undo. Does nothing if the action is disabled.
void perform(Model& model, const Action& action);

// Lets panels run actions without seeing the Model.
class ModelCommands final : public Commands {
 public:
  explicit ModelCommands(Model& model) : model_(model) {}

  ActionLook look_of(std::string_view action) override;
  void perform(std::string_view action) override;
  void show_setting(std::string_view key) override;
  void copy(const std::string& text, std::string news) override;
  void offer_file(std::string name, FileMaker make) override;

 private:
  Model& model_;
};

}  // namespace pathscope
