#include "cli/command_line.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "cli/commands.hpp"

namespace pathscope {
namespace {

constexpr const char* kFileHelp =
    "A scene, lesson, map, graph, picture, scenario or trace; or example:NAME, lesson:NAME or "
    "tiles:BOARD";

// A flag that may be given many times, with one value each time.
CLI::Option* add_repeatable(CLI::App& app, const char* name, const char* type,
                            std::vector<std::string>& values, const char* help) {
  return app.add_option(name, values, help)->type_name(type)->allow_extra_args(false)->take_all();
}

CLI::Option* add_positional(CLI::App& app, const char* name, std::string& value, const char* help) {
  return app.add_option(name, value, help)->multi_option_policy(CLI::MultiOptionPolicy::Throw);
}

void add_required(CLI::App& app, const char* name, const char* type, std::string& value,
                  const char* help) {
  app.add_option(name, value, help)->required()->type_name(type);
}

void add_settings_flag(CLI::App& app, SceneFlags& flags) {
  add_repeatable(app, "--column", "ROLE=NAME", flags.columns,
                 "What a table's column is: from, to, cost or oneway; in a roster, name or id");
  add_repeatable(
      app, "--cell", "SYMBOL=MEANING", flags.cells,
      "What a grid's symbol is: free, wall, start, goal, a cost, value, left, right, up or down");
  add_repeatable(app, "--link", "X,Y:X,Y:COST", flags.links, "A one-way link between two cells");
  add_repeatable(app, "--unit-cost", "TERRAIN=COST", flags.unit_costs,
                 "The unit's own cost, or wall, on plain, a named terrain or a painted cost");
  app.add_option("--layer", flags.layer, "Which of a file's layers, levels or lists to read")
      ->type_name("NAME");
  add_repeatable(app, "--set", "KEY=VALUE", flags.settings, "Any other setting; `list` names them");
}

void add_scene_flags(CLI::App& app, SceneFlags& flags) {
  app.add_option("--from", flags.from, "The start; on a ROS map also in metres, as 1.5m,-2m")
      ->type_name("X,Y|NAME");
  app.add_option("--to", flags.to, "The goal; on a graph also several, with commas")
      ->type_name("X,Y|NAME");
  app.add_option("--query", flags.query,
                 "A scenario's query, counted from 0 (default: the longest)")
      ->type_name("N");
  app.add_option("--page", flags.page, "A lesson's page, counted from 1")->type_name("N");
  app.add_option("--map", flags.map, "The map or graph that a trace ran on")->type_name("MAP");
  app.add_option("--algorithm", flags.algorithm, "Default: astar, and for many agents lacam")
      ->type_name("ID");
  app.add_option("--heuristic", flags.heuristic, "Default: the tightest admissible one")
      ->type_name("NAME|EXPRESSION|FILE.py");
  app.add_option("--heuristic-table", flags.table,
                 "A matrix of h for every cell; an expression reads it as `table`")
      ->type_name("FILE");
  app.add_option("--weight", flags.weight, "f = g + W × h")->type_name("W");
  app.add_option("--moves", flags.moves, "Default: 8")->type_name("4|8");
  app.add_option("--corners", flags.corners, "avoid (default), touch or squeeze")
      ->type_name("RULE");
  app.add_option("--partition", flags.partition, "Default: grid")->type_name("ID");
  app.add_flag("--smooth", flags.smooth, "Pull the path straight afterwards");
  app.add_option("--escape", flags.escape,
                 "In a field: none, random, annealing, virtual-obstacle or guided")
      ->type_name("NAME");
  app.add_option("--seed", flags.seed, "For whatever uses chance")->type_name("N");
  add_settings_flag(app, flags);
}

// Declares the subcommands, and remembers which one was chosen.
class Grammar {
 public:
  using Command = int (*)(const Options&, const Console&);

  Options options;
  Command chosen = nullptr;
  CLI::App app{
      "Pathscope: watch, rewind and debug path planning. With no subcommand it opens the window.",
      "pathscope"};

  Grammar() {
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.set_version_flag("--version", "pathscope " PATHSCOPE_VERSION);
    app.footer(
        "pathscope PROGRAM.py shows your Python search in the window, and runs it when you say "
        "so.\n"
        "pathscope [FILE] -- COMMAND runs your own search in the window; {map} in it becomes a "
        "text map.\n"
        "Exit status: 0 done, 1 no path or a check failed, 2 bad input or usage.");
    app.require_subcommand(0, 1);
    add_positional(app, "FILE", options.file, kFileHelp);
    add_scene_flags(with_agents(with_script_flags(with_timeout(app))), options.flags);
    CLI::App& solve = with_file(add("solve", "Plan once, and print the result", solve_command));
    add_scene_flags(with_agents(with_map(with_json(solve))), options.flags);
    solve
        .add_option("--timeout", options.flags.time_limit,
                    "Stop planning for many agents after this long (default: 10)")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.01, 1e6));
    declare_bench();
    CLI::App& heuristic = with_json(
        with_file(add("heuristic", "Hold a heuristic against the true costs", heuristic_command)));
    add_scene_flags(heuristic, options.flags);
    heuristic
        .add_option("--counterexample", options.out,
                    "Look for a map on which A* goes wrong, and save it (- prints it)")
        ->type_name("OUT.txt");
    add_scene_flags(
        with_agents(with_map(with_json(with_file(
            add("simulate", "Run agents in a potential field, or a crowd", simulate_command))))),
        options.flags);
    declare_outputs();
    with_json(with_file(
        add("check", "Replay a lesson, and check the results that it states", check_command),
        "LESSON", "A file, or lesson:NAME"));
    declare_debugging();
    declare_homework();
    add_settings_flag(
        with_json(with_file(add("info", "Print the size of a map or a graph", info_command))),
        options.flags);
    with_json(add("list", "Print the algorithms, heuristics, partitions, examples and settings",
                  list_command));
  }

 private:
  CLI::App& add(const char* name, const char* help, Command command) {
    return *app.add_subcommand(name, help)->callback([this, command, name] {
      chosen = command;
      options.flags.takes_fleets =
          app.get_subcommand(name)->get_option_no_throw("--agents") != nullptr;
    });
  }
  CLI::App& with_file(CLI::App& command, const char* name = "FILE", const char* help = kFileHelp) {
    add_positional(command, name, options.file, help)->required();
    return command;
  }
  CLI::App& with_json(CLI::App& command) {
    command.add_flag("--json", options.json, "Print JSON");
    return command;
  }
  CLI::App& with_map(CLI::App& command) {
    command.add_flag("--show-map", options.show_map, "Print the map even if it is large");
    return command;
  }

  CLI::App& with_agents(CLI::App& command) {
    command
        .add_option("--agents", options.flags.agents,
                    "Many agents: a scenario's first rows, or else random ones")
        ->type_name("N")
        ->check(CLI::Range(1, kMostFleetAgents));
    return command;
  }

  CLI::App& with_timeout(CLI::App& command) {
    command
        .add_option("--timeout", options.timeout,
                    "Stop a run of your program after this long (default: 10)")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.01, 1e6));
    return command;
  }

  CLI::App& with_expect(CLI::App& command) {
    command
        .add_option("--expect", options.expected,
                    "Fail unless this algorithm could have made the run")
        ->type_name("ID");
    return command;
  }

  CLI::App& with_script_flags(CLI::App& command) {
    command.add_option("--function", options.function, "The function that makes the search")
        ->type_name("NAME");
    command.add_option("--search", options.search, "Which of its searches, from 1")
        ->type_name("N")
        ->check(CLI::Range(1, 1'000'000));
    command.add_option("--python", options.python, "Default: python3")->type_name("EXE");
    command.add_option("--input", options.input, "What the program reads with input()")
        ->type_name("FILE");
    return command;
  }

  void declare_debugging() {
    CLI::App& watch =
        with_file(add("watch", "Check your Python search as it is: watch PROGRAM.py [-- ARG...]",
                      watch_command),
                  "PROGRAM.py", "It is run, and must make a search");
    add_scene_flags(with_script_flags(with_timeout(with_expect(with_json(watch)))), options.flags);
    watch.add_option("--out", options.out, "Save the run as a scene, with the program's source")
        ->type_name("OUT.json");
    CLI::App& trace = with_file(
        add("trace", "Check a search that ran elsewhere, and name its bug", trace_command), "TRACE",
        "A Posthoc trace, its events as JSON Lines, a printed path, or a plan for many agents; - "
        "for standard input");
    add_scene_flags(with_agents(with_expect(with_json(trace))), options.flags);
    CLI::App& test = add(
        "test", "Try your program on many problems: test PROGRAM.py, or test -- COMMAND [ARG]...",
        test_command);
    add_positional(test, "PROGRAM.py", options.file, "A Python search, as it is");
    add_scene_flags(with_script_flags(with_timeout(with_expect(with_json(test)))), options.flags);
    test.add_option("--world", options.world, "What COMMAND searches (default: map)")
        ->check(CLI::IsMember({"map", "graph"}));
    test.add_option("--counterexample", options.out,
                    "Save the map or the graph on which it is wrong")
        ->type_name("OUT.txt");
  }

  void declare_homework() {
    CLI::App& generate = add("generate", "Make a map from a seed", generate_command);
    add_positional(generate, "KIND", options.what, "random, maze, rooms or caves")->required();
    add_required(generate, "--size", "WxH", options.size, "In cells, as 21x15");
    generate.add_option("--seed", options.flags.seed, "Default: 1")->type_name("N");
    add_repeatable(generate, "--set", "KEY=VALUE", options.flags.settings, "wall_share or passage");
    add_required(generate, "--out", "OUT", options.out,
                 "A text map, or - for standard output; .json, .map and .png give those formats");

    CLI::App& assign = with_file(
        add("assign", "Give each student an exercise of their own, like FILE", assign_command));
    add_scene_flags(assign, options.flags);
    add_required(assign, "--roster", "NAMES", options.roster, "A name on each line, or a CSV file");
    add_required(assign, "--out", "DIR", options.out,
                 "The folder for worksheets, answers and submissions");

    add_repeatable(assign, "--with", "quiz|program", options.handout_extras,
                   "Also hand out files for the quiz, or for a program; they open solved")
        ->check(CLI::IsMember({"quiz", "program"}).description(""))
        ->delimiter(',');
    with_file(add("mark", "Mark the submissions of an assignment", mark_command), "DIR",
              "The folder that assign has made")
        .add_flag("--csv", options.csv, "Print a table for a spreadsheet");
  }

  void declare_outputs() {
    CLI::App& render = with_file(
        add("render", "Draw a step as a picture, or the run as an animation", render_command));
    add_scene_flags(with_agents(render), options.flags);
    render.add_option("--time", options.time, "In a plan for many agents")
        ->check(CLI::Range(0, kLongestPlan));
    add_required(render, "--out", "OUT", options.out,
                 "Ending in .png, .svg or .gif, or - for standard output");
    render.add_option("--step", options.step, "Default: the end")
        ->check(CLI::Range(0, 2'000'000'000));
    render.add_option("--scale", options.scale, "At 1 a picture is up to 960 pixels wide")
        ->type_name("FACTOR");

    CLI::App& tables =
        with_file(add("export", "Write a table, a trace or the map", export_command));
    add_scene_flags(with_agents(tables), options.flags);
    add_required(tables, "--as", "ID", options.what, "One of the exports that `list` names");
    add_required(tables, "--out", "OUT", options.out,
                 "The file to write, or - for standard output");
  }

  void declare_bench() {
    CLI::App& bench = with_file(
        add("bench", "Time and check the queries of a scenario", bench_command), "MAP", "The map");
    add_positional(bench, "SCEN", options.scenario, "A Moving AI scenario")->required();
    add_scene_flags(bench, options.flags);
    bench.get_option("--algorithm")->description("One or more, separated by commas");
    bench.add_option("--limit", options.limit, "Sample this many queries, evenly")
        ->check(CLI::Range(1, 2'000'000'000));
    bench.add_option("--threads", options.threads, "Default: 1")->check(CLI::Range(1, 1024));
    bench.add_flag("--csv", options.csv, "Print a row for each query and algorithm");
  }
};

// Takes off all that follows `--`, before the parser can take its flags for ours. To the other
// subcommands, `--` only says that no more flags follow.
std::vector<std::string> take_command(std::vector<std::string>& arguments, const CLI::App& app) {
  const auto dashes = std::ranges::find(arguments, "--");
  const auto is_other_subcommand = [&](const CLI::App* command) {
    return command->get_name() != "test" && command->get_name() != "watch" &&
           command->get_name() == arguments.front();
  };
  if (dashes == arguments.end() || !app.get_subcommands(is_other_subcommand).empty()) return {};
  std::vector<std::string> command(dashes + 1, arguments.end());
  if (command.empty())
    throw InputError("-- must be followed by the command that runs your program");
  arguments.erase(dashes, arguments.end());
  return command;
}

}  // namespace

int run_command_line(std::vector<std::string> arguments, const Console& console,
                     const std::function<int(const Options&)>& open_window) {
  Grammar grammar;
  try {
    grammar.options.command = take_command(arguments, grammar.app);
    std::ranges::reverse(arguments);  // as CLI11 wants them
    grammar.app.parse(arguments);
    const int status = grammar.chosen != nullptr ? grammar.chosen(grammar.options, console)
                                                 : open_window(grammar.options);
    if (!console.out.flush()) throw InputError("the output could not be written");
    return status;
  } catch (const CLI::ParseError& error) {
    return grammar.app.exit(error, console.out, console.err) == 0 ? kExitDone : kExitBadInput;
  } catch (const InputError& error) {
    console.err << "pathscope: " << error.what() << "\n";
  } catch (const std::bad_alloc&) {
    console.err << "pathscope: " << grammar.options.file
                << ": there is not enough memory for this\n";
  }
  return kExitBadInput;
}

}  // namespace pathscope
