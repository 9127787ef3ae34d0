#include "document/maps/slow_edit.hpp"

#include "document/document.hpp"

namespace pathscope {

void SlowEdit::start(const Scene& before, std::function<void(Scene&)> edit) {
  job_.start([edit = std::move(edit), before](Progress&) {
    Scene after = before;
    edit(after);
    return std::pair(before, std::move(after));
  });
}

void SlowEdit::follow(Document& document) {
  const auto edited = job_.take();
  if (!edited) return;
  if (!document.scene().holds<GridWorld>() ||
      edited->first.map().grid != document.scene().map().grid)
    return job_.executor().tell_user({"The map changed meanwhile, so it was not filled", false});
  document.edit([&](Scene& changed) {
    changed.map().grid = edited->second.map().grid;
    changed.pane().changes = edited->second.pane().changes;
    settle_endpoints(changed);
  });
}

}  // namespace pathscope
