#include "shell/files/file_jobs.hpp"

#include "base/error.hpp"
#include "export/exports.hpp"
#include "io/files.hpp"
#include "io/maps/fleets/given_plan.hpp"
#include "io/maps/value_table.hpp"
#include "io/pictures/picture_readers.hpp"
#include "io/scene/decor_json.hpp"
#include "io/scene/examples.hpp"
#include "io/traces/open_trace.hpp"
#include "platform/web_page.hpp"
#include "shell/files/pasting.hpp"
#include "shell/model.hpp"
#include "shell/traces/program_actions.hpp"
#include "views/common/large_map_budget.hpp"
#include "views/search/search_view.hpp"
#include "views/search/traces/observer.hpp"

namespace pathscope {
namespace {

std::string file_name(const std::string& path) {
  return std::filesystem::path(path).filename().string();
}

// A page forgets its folders on a reload, and on a desktop a drive may be gone.
bool can_save_back_to(const std::filesystem::path& file) {
  std::error_code error;
  return !file.empty() &&
         (!file.has_parent_path() || std::filesystem::is_directory(file.parent_path(), error));
}

auto until_cancelled(const Contents& contents, Progress& progress) {
  return [&](const ByteSink& sink) {
    contents.write([&](std::string_view bytes) {
      progress.report(progress.share());
      sink(bytes);
    });
  };
}

}  // namespace

void FileJobs::open(const std::string& name, const LoadOptions& options) {
  if (!is_python_search(name)) return open_as_data(name, options);
  Script script = read_script(name);
  script.folder = std::filesystem::absolute(name).parent_path().string();
  open_script(model_, std::move(script));
}

void FileJobs::open_as_data(const std::string& name, const LoadOptions& options) {
  // A blank or an example is nobody's map, so no trace belongs to it.
  const std::string& source = model_.document().source();
  const bool shows_map = !source.empty() && !is_built_in(source);
  LoadOptions reading = options;
  reading.expects_plan = shows_many_agents(model_.scene(), model_.editor().mode);
  opening_.start([name, reading, map = shows_map ? std::optional(model_.scene()) : std::nullopt,
                  scenario = model_.document().queries()](Progress&) {
    Loaded loaded = load(name, reading);
    naming_file(name, [&] { check_names(loaded.scene); });
    lay_over_open_world(loaded, map, scenario);
    loaded.scene.world().arrange(loaded.scene.pane());
    auto lesson = loaded.lesson ? std::optional(lesson_in(loaded, name)) : std::nullopt;
    return OpenedFile{std::move(loaded), name, std::move(lesson)};
  });
}

void FileJobs::read_another_way() {
  const std::string& source = model_.document().source();
  source.empty() ? open_pasted_text(model_, pasted_text_, Ask::Always)
                 : open_as_data(source, {.ask = Ask::Always});
}

void FileJobs::open_map_of_trace(const std::string& name) {
  opening_.start([name, scene = scene_of_pane(model_.scene(), model_.search().active),
                  source = model_.document().source()](Progress&) {
    Scene map = load(name, {.expects_map = can_take(kTakesMaps, scene.world())}).scene;
    return OpenedFile{
        {Format::Trace, naming_file(name, [&] { return over_world(scene, std::move(map)); })},
        source};
  });
}

void FileJobs::open_table(const std::string& name) {
  opening_table_.start([name, scene = model_.scene()](Progress& progress) {
    const std::optional<Script> script = heuristic_script(name);
    return std::pair(
        script ? table_by(*script, scene, &progress)
               : load_heuristic_table(name, search_grid(map_scene(scene, 0, "a table of h"))),
        script);
  });
}

void FileJobs::open_underlay(const std::string& name) {
  lay_under([name] { return naming_file(name, [&] { return read_picture(read_file(name)); }); });
}

void FileJobs::lay_under(std::function<Picture()> picture) {
  opening_underlay_.start([picture = std::move(picture), room = model_.scene().world().bounds()](
                              Progress&) { return underlay_for(picture(), room); });
}

void FileJobs::take_opened(OpenedFile opened) {
  if (opened.loaded.lesson) {
    const bool has_file = !is_built_in(opened.source);
    const auto begin =
        [this, lesson = opened.lesson ? *opened.lesson : lesson_in(opened.loaded, opened.source),
         file = has_file ? opened.source : "", built_in = has_file ? "" : opened.source,
         fingerprint = opened.loaded.fingerprint] {
          if (!file.empty()) model_.preferences.remember_file(file);
          model_.lesson_player.open(lesson, {file, fingerprint, built_in});
        };
    model_.guard_unsaved([this, begin] { model_.guard_lesson(begin); });
  } else if (opened.loaded.is_unsettled()) {
    model_.dialogs.open(opened.loaded.unsettled ? Dialog::Grid : Dialog::Columns);
    unsettled_ = std::move(opened);
  } else if (opened.is_pasted) {
    paste_loaded(model_, std::move(opened.loaded));
  } else {
    model_.guard_unsaved([this, opened = std::move(opened)] {
      model_.show(opened.loaded, opened.source);
      pasted_text_ = opened.pasted_text;
      // What came from the clipboard is in no file.
      if (opened.source.empty()) model_.document().mark_unsaved();
    });
  }
}

void FileJobs::take_answered(OpenedFile opened) {
  opening_.start([answered = std::move(opened)](Progress&) {
    OpenedFile ready = answered;
    ready.loaded.scene.world().arrange(ready.loaded.scene.pane());
    return ready;
  });
}

void FileJobs::save() {
  const std::string& file = model_.document().own_file();
  can_save_back_to(file) ? start_saving(file, true) : model_.dialogs.open(Dialog::Save);
}

void FileJobs::save_as(const std::string& path) {
  start_saving(path, false);
}

void FileJobs::start_saving(const std::string& path, bool only_if_unchanged) {
  saving_.wait();
  follow();
  const auto expected =
      only_if_unchanged ? std::optional(model_.document().fingerprint()) : std::nullopt;
  saving_.start([path, expected, scene = model_.scene(), mode = model_.editor().mode](
                    Progress&) { return save_scene(path, scene, mode, expected); },
                JobKind::Urgent);
}

void FileJobs::save_lesson() {
  if (!can_save_back_to(model_.lesson_player.file())) {
    model_.dialogs.open(Dialog::SaveLesson);
  } else if (changed_on_disk(model_.lesson_player.file(), model_.lesson_player.fingerprint())) {
    model_.dialogs.open(Dialog::LessonChangedOnDisk);
  } else {
    save_lesson_as(model_.lesson_player.file());
  }
}

void FileJobs::save_lesson_as(const std::string& path) {
  if (!model_.messages.attempt([&] { model_.lesson_player.save_as(path); })) return;
  hand_to_user(path);
  model_.preferences.remember_file(path);
  model_.messages.announce("Saved " + file_name(path));
  model_.dialogs.go_on();
}

void FileJobs::offer_file(std::string name, FileMaker make) {
  offered_name_ = std::move(name);
  make_offered_ = std::move(make);
  model_.dialogs.open(Dialog::Export);
}

void FileJobs::offer_export(const Export& row) {
  offer_file(model_.document().stem() + row.ending,
             [&row, view_state = model_.workbench.view_state()](Progress& progress) {
               return row.contents(view_state, &progress);
             });
}

void FileJobs::write_offered(const std::string& path) {
  if (exporting_.busy()) throw InputError("Another export is still being written.");
  exporting_.start(
      [path, make = make_offered_](Progress& progress) {
        const Contents contents = make(progress);
        naming_file(path, [&] { stream_file(path, until_cancelled(contents, progress)); });
        hand_to_user(path);
        return "Exported " + file_name(path) +
               (contents.warning.empty() ? "" : ". " + contents.warning);
      },
      job_kind_for(model_.scene().world()));
  model_.dialogs.close();
}

void FileJobs::follow() {
  model_.messages.attempt([&] {
    const auto outcome = saving_.take();
    if (outcome && !*outcome) model_.dialogs.open(Dialog::ChangedOnDisk);
    if (const auto saved = outcome.value_or(std::nullopt)) {
      hand_to_user(saved->path);
      model_.document().mark_saved(*saved);
      model_.preferences.remember_file(saved->path);
      model_.messages.announce("Saved " + file_name(saved->path));
      const Dialog shown = model_.dialogs.shown();
      if (shown == Dialog::Save || shown == Dialog::Unsaved || shown == Dialog::ChangedOnDisk)
        model_.dialogs.go_on();
    }
    if (auto table = opening_table_.take()) {
      model_.document().edit([&](Scene& scene) {
        PaneSettings& settings = scene.pane(model_.search().active);
        settings.table = share(std::move(table->first));
        settings.heuristic = "table";
      });
      PythonHeuristic& follower = model_.search().python_heuristic;
      table->second ? follower.use(*table->second, model_.search().active) : follower.drop();
    }
    if (const auto underlay = opening_underlay_.take();
        underlay && can_take(kTakesMaps, model_.scene().world())) {
      model_.document().edit([&](Scene& scene) { scene.world().decor.underlays = {*underlay}; });
      model_.editor().chosen = {Item::Kind::Underlay, 0};
    }
    if (const auto news = exporting_.take()) model_.messages.announce(*news);
    if (auto opened = saving_.busy() ? std::nullopt : opening_.take())
      take_opened(std::move(*opened));
  });
}

}  // namespace pathscope
