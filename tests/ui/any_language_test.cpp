// Letters of any script, and keyboards of any layout.
#include "app/command.hpp"
#include "base/text.hpp"
#include "io/files.hpp"
#include "io/scene/scene_file.hpp"
#include "platform/letters.hpp"
#include "support/places.hpp"
#include "ui/driver.hpp"

namespace pathscope {
namespace {

// No script has this code, so no font has it.
constexpr const char* kUnassignedLetter = "\u0378";

Scene scene_labelled(const std::string& label) {
  Scene scene = scene_of("S.#./...G");
  scene.world().decor.remarks = std::vector<Remark>{{label, {1, 0}}};
  return scene;
}

std::string figure_labelled(const std::string& label, std::string& errors) {
  const ScratchFolder folder;
  const std::string file = folder.write("a.json", scene_to_json(scene_labelled(label)).dump());
  const Printed printed = command({"render", file, "--out", "-"});
  errors = printed.err;
  return printed.out;
}

TEST_CASE("window: shortcuts work on Russian, French and German keyboards") {
  Driver user(scene_of("S.#./...G"));
  const auto walls = [&] { return user.scene().map().grid.is_free({2, 0}) ? 0 : 1; };
  user.key(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE, KMOD_LGUI);
  CHECK(walls() == 1);
  user.key("Ctrl+Backspace");
  CHECK(walls() == 0);

  user.key(SDL_SCANCODE_Z, U'я', KMOD_LCTRL);
  CHECK(walls() == 1);
  // Y and Z change places in Germany, and Z and W in France.
  user.key(SDL_SCANCODE_Z, SDLK_y, KMOD_LCTRL);
  CHECK(walls() == 0);
  user.key(SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL);
  CHECK(walls() == 1);

  user.key(SDL_SCANCODE_2, U'é');
  CHECK(user.model.editor().mode == Mode::Fields);
  user.key(SDL_SCANCODE_1, SDLK_AMPERSAND);
  CHECK(user.model.editor().mode == Mode::Search);
}

TEST_CASE("window: letters come from any font, and those that none has are named") {
  Driver user((project_root() / "tests/files/any-script.json").string());
  user.click("show-steps");
  for (const char32_t code : std::u32string(U"′₁∀€όș中文")) {
    CHECK_FALSE(draw_letter(code, 16, false)->is_missing);
    ImFont* font = user.display().fonts().find(16, false);
#if IMGUI_VERSION_NUM < 19200
    // A letter that has not been loaded is a speck.
    const ImFontGlyph* glyph = font->FindGlyph(static_cast<ImWchar>(code));
    CHECK(glyph->X1 - glyph->X0 > 1);
#else
    CHECK(font->GetFontBaked(16)->FindGlyphNoFallback(static_cast<ImWchar>(code)) != nullptr);
#endif
  }
  user.model.show({Format::TextMap, scene_labelled(kUnassignedLetter)}, "");
  user.settle();
  CHECK(contains(user.model.messages.news(), "No installed font has the letter U+0378"));
}

TEST_CASE("a figure draws letters of any script, and warns of those that no font has") {
  std::string errors;
  const std::string chinese = figure_labelled("路径", errors);
  CHECK(errors == "");
  CHECK((chinese != figure_labelled("规划", errors)));
  figure_labelled(kUnassignedLetter, errors);
  CHECK(contains(errors, "No installed font has the letter U+0378"));
}

}  // namespace
}  // namespace pathscope
