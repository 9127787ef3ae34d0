#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/traces/causes.hpp"
#include "cli/world_commands.hpp"
#include "io/scene/scene_file.hpp"
#include "views/search/traces/observer.hpp"

namespace pathscope {

void add_watch_fields(Json& json, const Watch& watch, const Run& run) {
  constexpr std::size_t kMostListed = 10'000;
  Json order = Json::list();
  for (EventId id = 1; id <= run.log.size() && order.items().size() < kMostListed; ++id) {
    if (!run.log.record(id).is_expansion()) continue;
    const NodeKey key = run.log.positions().key(run.log.event(id).node);
    order.add(key.cell ? Json(*key.cell) : Json(key.name));
  }
  Json found = Json::object();
  for (const auto& [role, expression] : watch.found)
    found.add(role, expression.empty() ? Json() : Json(expression));
  json.add("world", watch.world == "puzzle" ? "states" : watch.world)
      .add("frontier", watch.found.at("frontier"))
      .add("found", std::move(found));
  json.add("order", std::move(order));
}

int watch_command(const Options& options, const Console& console) {
  const SceneFlags flags = without_corrections(options.flags);
  if (flags.from || flags.to || flags.map)
    throw InputError("watch checks the program's own search, so it takes no --from, --to or --map");
  const Script script = script_of(options);
  const auto watch =
      naming_file(options.file, [&] { return watch_script(script, options.timeout); });
  const Loaded loaded = with_flags({Format::Trace, watch->own.scene}, options.file, flags);
  if (options.expected) check_takes("--expect", kTakesMaps, loaded.scene.world());
  if (options.out == kStandardOutput)
    throw InputError("--out needs a file, as the report goes to standard output");
  if (!options.out.empty()) write_output(options.out, scene_to_json(loaded.scene).dump(), console);
  if (!options.json) console.out << join(watch->summary(), "\n") << "\n\n";
  if (!watch->own.why_no_other_world.empty())
    console.err << "Note: Only its own run can be judged, as " << watch->own.why_no_other_world
                << ".\n";
  return commands_of(loaded.scene).trace(loaded, watch.get(), options, console);
}

}  // namespace pathscope
