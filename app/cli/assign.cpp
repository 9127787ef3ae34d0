#include "base/error.hpp"
#include "cli/commands.hpp"
#include "io/files.hpp"
#include "teaching/homework_folder.hpp"

namespace pathscope {

int assign_command(const Options& options, const Console& console) {
  if (options.out.empty() || options.out == "-") throw InputError("--out must name a folder");
  const Scene model = load_with_flags(options.file, options.plan, console).scene;
  const Roster roster =
      naming_file(options.roster, [&] { return read_roster(read_file(options.roster)); });
  print_unused_settings(model.plan, model, console.err);
  const auto is_asked = [&](const char* extra) {
    return std::ranges::count(options.handout_extras, extra) > 0;
  };
  const HomeworkReport done =
      set_homework(model, roster, options.out, {is_asked("quiz"), is_asked("program")});
  for (const std::string& note : done.notes) console.err << "Note: " << note << "\n";
  for (const std::string& line : done.lines) console.out << line << "\n";
  return kExitDone;
}

}  // namespace pathscope
