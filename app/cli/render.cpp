#include <filesystem>

#include "base/lookup.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "export/exports.hpp"
#include "export/figure.hpp"

namespace pathscope {
namespace {

// Standard output has no extension, so it keeps the format `set`.
FigureFormat format_of_name(const std::string& name, FigureFormat set) {
  if (name == kStandardOutput || name == "/dev/stdout") return set;
  const std::string extension = lower_case(std::filesystem::path(name).extension().string());
  for (const FigureFormat format : {FigureFormat::Png, FigureFormat::Svg, FigureFormat::Gif}) {
    if (extension == extension_of(format)) return format;
  }
  throw input_error("--out must end in .png, .svg or .gif, and {} does not", in_quotes(name));
}

}  // namespace

int render_command(const Options& options, const Console& console) {
  Loaded loaded = load_over_map(options.file, options.flags);
  // A page brings its own layers, which flags then override.
  const auto page = lesson_page(loaded, options.file, options.flags);
  ViewState view_state = page.value_or(ViewState());
  FigureStyle style;
  loaded = with_flags(
      std::move(loaded), options.file, options.flags,
      {setter(layer_parameters(), view_state.layers), setter(figure_parameters(), style)});
  print_notes(loaded.notes, console.err);
  if (loaded.scene.mode == Mode::Search)
    print_unused_settings(loaded.scene.pane(), loaded.scene, console.err);
  view_state.scene = std::move(loaded.scene);
  style.format = format_of_name(options.out, style.format);
  if (options.scale)
    style.scale = find_parameter(figure_parameters(), "scale")->parse(*options.scale);
  view_state.step =
      options.step.value_or(page ? page->step : usual_step(view_state.scene, style.format));
  if (options.time) view_state.time = options.time;
  if (!page) view_state.region = view_state.scene.world().first_view();
  const Contents figure = naming_file(options.file, [&] {
    // A search or a field needs endpoints, which the window would make up.
    if (view_state.scene.mode == Mode::Search || view_state.scene.mode == Mode::Fields)
      view_state.scene.world().check_ends();
    return make_figure(view_state, style);
  });
  write_output(options.out, figure, console);
  return kExitDone;
}

int export_command(const Options& options, const Console& console) {
  const Export& wanted = find_row(exports(), options.what, "export");
  const ViewState view_state = {load_with_flags(options.file, options.flags, console).scene};
  const Contents contents =
      naming_file(options.file, [&] { return wanted.contents(view_state, nullptr); });
  write_output(options.out, contents, console);
  return kExitDone;
}

}  // namespace pathscope
