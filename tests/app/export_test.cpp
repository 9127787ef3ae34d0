// Figures, tables and maps, from the command line.
#include <boost/property_tree/xml_parser.hpp>
#include <gif_lib.h>

#include "app/command.hpp"
#include "draw/theme.hpp"
#include "export/figure.hpp"
#include "io/files.hpp"
#include "io/pictures/png.hpp"
#include "render/figures/gif.hpp"
#include "render/figures/svg_canvas.hpp"
#include "support/check.hpp"
#include "support/places.hpp"

namespace pathscope {
namespace {

// What the command writes to --out.
std::string written_by(std::vector<std::string> arguments, const std::string& name) {
  const ScratchFolder folder;
  arguments.insert(arguments.end(), {"--out", folder.path(name)});
  const Printed printed = command(arguments);
  REQUIRE_MESSAGE(printed.status == 0, printed.err);
  return read_file(folder.path(name));
}

// Every frame as a viewer shows it.
std::vector<std::vector<Colour>> gif_frames(const std::string& bytes) {
  const ScratchFolder folder;
  int error = 0;
  GifFileType* gif = DGifOpenFileName(folder.write("a.gif", bytes).c_str(), &error);
  REQUIRE(gif != nullptr);
  REQUIRE(DGifSlurp(gif) == GIF_OK);
  std::vector<std::vector<Colour>> frames;
  std::vector<Colour> screen(gif->SWidth * gif->SHeight);
  for (const SavedImage& image : std::span(gif->SavedImages, gif->ImageCount)) {
    const GifImageDesc& place = image.ImageDesc;
    for (int pixel = 0; pixel < place.Width * place.Height; ++pixel) {
      const GifColorType colour = place.ColorMap->Colors[image.RasterBits[pixel]];
      if (image.RasterBits[pixel] != 255)
        screen[(place.Top + pixel / place.Width) * gif->SWidth + place.Left + pixel % place.Width] =
            {colour.Red, colour.Green, colour.Blue, 255};
    }
    frames.push_back(screen);
  }
  DGifCloseFile(gif, &error);
  return frames;
}

std::string xml_problem(const std::string& text) {
  try {
    std::istringstream stream(text);
    boost::property_tree::ptree tree;
    boost::property_tree::read_xml(stream, tree);
    return "";
  } catch (const std::exception& error) {
    return error.what();
  }
}

TEST_CASE("a figure shows the step that was asked for") {
  ViewState view_state = {scene_of("S#../..#./...G")};
  const auto cells_of = [&](Colour colour) {
    constexpr double kCell = 113 * 113;
    return std::round(static_cast<double>(std::ranges::count(
                          figure_pixels(view_state, {.legend = false}).pixels, colour)) /
                          kCell +
                      0.1);
  };
  CHECK(cells_of(light_theme().wall) == 2);
  view_state.step = 0;
  CHECK(cells_of(light_theme().open) == 1);
  view_state.step = 2;
  CHECK(cells_of(light_theme().open) == 3);
}

TEST_CASE("render draws every view as PNG, SVG and GIF") {
  for (const auto& [example, legend] : {std::pair{"example:manhattan-lies", ">Open<"},
                                        {"example:four-circles", ">Force<"},
                                        {"example:evacuation", ">Exit<"}}) {
    const Picture small =
        read_png(written_by({"render", example, "--step", "3", "--scale", "0.5"}, "a.png"));
    const Picture large =
        read_png(written_by({"render", example, "--step", "3", "--scale", "1.5"}, "б.PNG"));
    CHECK(large.width == Near{3.0 * small.width, 3});
    const std::string svg = written_by({"render", example, "--step", "3"}, "a.svg");
    CHECK(contains(svg, legend));
    CHECK(xml_problem(svg) == "");
    const auto frames =
        gif_frames(written_by({"render", example, "--step", "3", "--scale", "0.5"}, "a.gif"));
    REQUIRE(frames.size() == 4);
    CHECK(frames.front() != frames.back());
  }
  CHECK_HAS(command({"render", "example:welcome", "--out", "a.jpg"}).err,
            "must end in .png, .svg or .gif");
  CHECK_HAS(command({"render", "example:welcome", "--scale", "90", "--out", "a.png"}).err,
            "too large");
  CHECK_HAS(
      command({"render", "example:road-and-swamp", "--algorithm", "jps", "--out", "a.png"}).err,
      "terrain costs");
}

TEST_CASE("a GIF's frames come back exactly") {
  Random random(3);
  GifWriter gif(7, 5);
  Raster frame = {7, 5, std::vector<Colour>(35, rgb(0xffffff))};
  std::vector<std::vector<Colour>> frames;
  for (int changes = 0; changes < 12; ++changes) {
    for (int change = 0; change < changes % 4; ++change)
      frame.pixels[random.below(35)] = rgb(random.below(1 << 24));
    gif.add(frame, 5);
    frames.push_back(frame.pixels);
  }
  CHECK(gif_frames(gif.finish()) == frames);
}

TEST_CASE("users' text stays text in an SVG") {
  SvgCanvas canvas({10, 10});
  canvas.text({0, 0}, "</text><script>a && b\x01\xff</script> ö", {12, {}});
  CHECK_HAS(canvas.document(),
            ">&lt;/text&gt;&lt;script&gt;a &amp;&amp; b&lt;/script&gt; ö</text>");
  CHECK(xml_problem(canvas.document()) == "");
}

TEST_CASE("paths, steps and trajectories export as CSV") {
  const ScratchFolder folder;
  const std::string map = folder.write("m", "S.G\n");
  CHECK(written_by({"export", map, "--as", "path"}, "a") ==
        "point,x,y,length\n0,0,0,0\n1,1,0,1\n2,2,0,2\n");
  CHECK(written_by({"export", map, "--as", "steps"}, "a") ==
        "step,x,y,g,h,f,parent_x,parent_y,lane,open\n1,0,0,0,2,2,,,0,1\n2,1,0,1,1,2,0,0,0,1\n3,2,0,"
        "2,0,2,1,0,0,0\n");
  CHECK_HAS(written_by({"export", map, "--as", "trajectories", "--set", "k_rep=0"}, "a"),
            "agent,step,x,y\n1,0,0,0\n1,1,0.3,0\n");
  const std::string crowd = written_by({"export", "example:evacuation", "--as", "trajectories",
                                        "--set", "agents=3", "--set", "duration=1"},
                                       "a");
  CHECK(crowd.starts_with("agent,seconds,group,x,y,vx,vy\n"));
  CHECK(std::ranges::count(crowd, '\n') == 1 + 3 * 6);
}

TEST_CASE("an exported map opens with the same walls") {
  const Grid walls = load("example:welcome").scene.map().grid;
  for (const char* kind : {"map", "text", "png", "scene", "trace"})
    CHECK(
        load_bytes(written_by({"export", "example:welcome", "--as", kind}, "a")).scene.map().grid ==
        walls);
  CHECK_HAS(command({"export", "example:road-and-swamp", "--as", "text", "--out", "a"}).err,
            "only the costs 1 to 9");
}

TEST_CASE("a robot's map is planned on in metres") {
  const ScratchFolder folder;
  folder.write("m.pgm", "P2 4 1 255 255 255 205 255");
  const std::string map = folder.write("m.yaml",
                                       "image: m.pgm\nresolution: 0.5\norigin: [1, 2, 0]\nnegate: "
                                       "0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
  const Json info = command({"info", map, "--json"}).json();
  CHECK(std::array{info.at("free").whole(), info.at("blocked").whole(),
                   info.at("unknown").whole()} == std::array{3, 0, 1});
  CHECK(command({"solve", map, "--from", "0,0", "--to", "3,0"}).status == 1);
  const Json solved = command({"solve", map, "--from", "1.1m,2.1m", "--to", "3,0", "--set",
                               "unknown=free", "--json"})
                          .json();
  CHECK(solved.at("length_metres").number() == 1.5);
  CHECK(solved.at("path_metres").items().back().point() == Point(2.75, 2.25));
}

TEST_CASE("trace checks a search and compares it with ours") {
  const ScratchFolder folder;
  const std::string trace =
      folder.write("t", written_by({"export", "example:manhattan-lies", "--as", "trace"}, "t"));
  CHECK(command({"trace", trace}).status == 1);
  CHECK(command({"trace", trace, "--json"}).json().find("first_difference") != nullptr);
  CHECK_HAS(command({"trace", trace, "--heuristic", "manhattan"}).out,
            "It expands the same cells as our own run");
  CHECK_HAS(command({"trace", trace, "--map", folder.write("m", "..\n")}).err,
            "needs a map of at least");
}

}  // namespace
}  // namespace pathscope
