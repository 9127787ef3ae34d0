#include "cli/output.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "io/files.hpp"
#include "io/maps/text_map.hpp"

namespace pathscope {

ByteSink sink_into(std::ostream& out) {
  return [&out](std::string_view bytes) {
    if (!(out << bytes)) throw InputError("the output could not be written");
  };
}

void write_output(const std::string& name, const Contents& contents, const Console& console) {
  if (!contents.warning.empty()) console.err << "Warning: " << contents.warning << "\n";
  if (name == kStandardOutput) return contents.write(sink_into(console.out));
  naming_file(name, [&] { stream_file(name, contents.write); });
}

std::string map_for_terminal(const MapScene& scene, const Path& path, const Options& options) {
  constexpr Cell kLargest = {120, 60};
  const Grid& grid = scene.grid;
  if (options.show_map || (grid.width() <= kLargest.x && grid.height() <= kLargest.y))
    return text_picture(scene, path);
  return fmt::format("The map is large ({} by {}). Add --show-map to print it.\n", grid.width(),
                     grid.height());
}

}  // namespace pathscope
