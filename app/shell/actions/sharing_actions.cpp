// Passing a scene or a lesson on as a link or a page, which a browser's Pathscope can do.
#include <algorithm>

#include "io/scene/link.hpp"
#include "io/scene/scene_file.hpp"
#include "platform/clipboard.hpp"
#include "platform/web_page.hpp"
#include "shell/actions/action_table.hpp"

namespace pathscope {
namespace {

std::string shown_scene_file(const Model& model) {
  Scene scene = model.scene();
  scene.mode = model.workbench.editor.mode;
  return scene_to_json(scene).dump();
}

}  // namespace

void add_sharing_actions(ActionTable& table) {
  table.add("copy-link", "Copy a link", "Ctrl+Shift+L", [](Model& model) {
    set_clipboard_text(link_to(page_address(), shown_scene_file(model)));
    model.messages.announce(
        model.lesson_player.page() != nullptr
            ? "Copied a link to this scene alone. To share the lesson, save it as a web page."
        : page_address().starts_with("file:")
            ? "Copied a link. Others can paste it into their own Pathscope."
            : "Copied a link to this scene");
  });
  table.add("save-page", "Save as a web page…", "Ctrl+Shift+E", [](Model& model) {
    const Lesson* lesson = model.lesson_player.lesson();
    std::string name = lesson != nullptr ? lesson->title : model.document().stem();
    std::ranges::replace(name, '/', '-');
    model.files.offer_file(
        name + ".html",
        [file = lesson != nullptr ? lesson_to_json(*lesson).dump() : shown_scene_file(model)](
            Progress&) { return Contents(page_holding(file)); });
  });
}

}  // namespace pathscope
