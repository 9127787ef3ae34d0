#include "base/error.hpp"
#include "cli/commands.hpp"
#include "io/files.hpp"
#include "teaching/homework/homework_folder.hpp"

namespace pathscope {

namespace {

bool is_of_roster(const ColumnRule& rule) {
  return rule.role == Role::Name || rule.role == Role::Id;
}

// `headings`, and the columns of names and ids, are those of the roster.
SceneFlags flags_of_model(SceneFlags flags) {
  std::erase_if(flags.columns,
                [](const std::string& rule) { return is_of_roster(ColumnRule::parse(rule)); });
  std::erase_if(flags.settings,
                [](const std::string& setting) { return setting.starts_with("headings="); });
  return flags;
}

Roster load_roster(const Options& options) {
  TableReading table = {table_choices(options.flags)};
  std::erase_if(table.choices.columns, std::not_fn(is_of_roster));
  return naming_file(options.roster,
                     [&] { return read_roster(roster_text(read_file(options.roster)), table); });
}

}  // namespace

int assign_command(const Options& options, const Console& console) {
  if (options.out.empty() || options.out == "-") throw InputError("--out must name a folder");
  const Scene model = load_with_flags(options.file, flags_of_model(options.flags), console).scene;
  const Roster roster = load_roster(options);
  print_unused_settings(model.pane(), model, console.err);
  const auto is_asked = [&](const char* extra) { return contains(options.handout_extras, extra); };
  const HomeworkReport done =
      set_homework(model, roster, options.out, {is_asked("quiz"), is_asked("program")});
  print_notes(done.notes, console.err);
  for (const std::string& line : done.lines) console.out << line << "\n";
  return kExitDone;
}

}  // namespace pathscope
