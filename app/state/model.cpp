#include "state/model.hpp"

#include <utility>

#include "io/examples.hpp"

namespace pathscope {

void Model::update(double seconds, double patience) {
  keep_drawing_ = false;
  attempt([&] {
    auto opened = opening_.take(patience);
    if (opened)
      guard_unsaved([this, opened = std::move(*opened)] { show(opened.first, opened.second); });
  });
  if (const auto found = search.debugger.take_counterexample(patience)) {
    // As an edit, so that undo brings the user's own map back.
    editor.release();
    document.end_gesture();
    document.edit([&](Scene& replaced) { replaced = *found; });
    keeps_fitted = true;
    search.seek(search.playback.last());
  }
  editor.follow(scene());
  if (layers.overlay == Overlay::Visible && sight_device != nullptr &&
      !std::exchange(device_timed_, true)) {
    if (!is_quicker_than_threads(*sight_device)) sight_device = nullptr;
  }
  if (const auto at = std::exchange(editor.picked, std::nullopt); at && editor.mode == Mode::Crowds)
    crowds.choose_agent(*at);
  crowds.lead = editor.lead;
  view().update({scene(), layers, theme(), document.queries(), seconds, patience, editor.selected,
                 editor.pointed, editor.probe, sight_device});
  editor.tick = editor.mode == Mode::Search ? search.tick() : std::nullopt;
  editor.more_handles =
      editor.mode == Mode::Search ? search.landmark_handles(scene()) : std::vector<Handle>();
}

void Model::show(Loaded loaded, const std::string& source) {
  if (!source.empty() && !source.starts_with(kExamplePrefix)) preferences.remember_file(source);
  document = Document(std::move(loaded), source);
  editor.release();
  editor.select_nothing();
  editor.mode = scene().mode;
  keeps_fitted = true;
  search.begin_anew();
  fields.begin_anew();
  crowds.begin_anew();
}

void Model::open(const std::string& name) {
  opening_.start([name](Progress&) {
    Loaded loaded = load(name);
    naming_file(name, [&] { check_names(loaded.scene); });
    return std::pair(std::move(loaded), name);
  });
}

void Model::guard_unsaved(std::function<void()> next) {
  after_unsaved_ = std::move(next);
  if (document.modified()) {
    dialog = Dialog::Unsaved;
  } else {
    discard_and_go_on();
  }
}

void Model::discard_and_go_on() {
  dialog = Dialog::None;
  if (const auto next = std::exchange(after_unsaved_, nullptr)) next();
}

void Model::close_dialog() {
  dialog = Dialog::None;
  after_unsaved_ = nullptr;
}

void Model::save() {
  if (document.own_file().empty()) {
    dialog = Dialog::Save;
  } else {
    save_as(document.own_file());
  }
}

void Model::save_as(const std::string& path) {
  if (!attempt([&] { document.save_as(path, editor.mode); })) return;
  preferences.remember_file(path);
  discard_and_go_on();
}

bool Model::attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const InputError& failure) {
    error = failure.what();
  } catch (const std::bad_alloc&) {
    error = "There is not enough memory for that.";
  }
  return false;
}

void Model::offer_file(std::string name, std::string bytes) {
  offered = {std::move(name), std::move(bytes)};
  dialog = Dialog::Export;
}

}  // namespace pathscope
