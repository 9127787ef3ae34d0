#include "teaching/lessons/lesson.hpp"

#include "analysis/prepared_world.hpp"
#include "base/error.hpp"
#include "draw/text/markup.hpp"
#include "io/json/json_parameters.hpp"
#include "io/load.hpp"
#include "io/scene/scene_file.hpp"
#include "teaching/lessons/results.hpp"

namespace pathscope {
namespace {

// The members of `object` that `usual` lacks or has otherwise.
Json unusual_members(const Json& object, const Json& usual) {
  Json kept = Json::object();
  for (const Json& member : object.members()) {
    const Json* other = usual.find(member.key());
    if (other == nullptr || other->dump() != member.dump()) kept.add(member.key(), member);
  }
  return kept;
}

// A scene without the settings that are at their defaults, which would bury the rest.
Json terse_scene(const Scene& scene) {
  const Json plain = scene_to_json({});
  const Json whole = scene_to_json(scene);
  Json terse = Json::object();
  for (const Json& member : whole.members()) {
    Json value = member;
    if (member.key() == "plan") value = unusual_members(member, plain.at("plan"));
    if (member.key() == "field")
      value = unusual_members(member, with_parameters(Json::object(), field_parameters(), {}));
    if (member.key() == "fleet")
      value = unusual_members(member, with_parameters(Json::object(), fleet_parameters(), {}));
    if (member.key() == "compare") {
      value = Json::list();
      for (const Json& settings : member.items())
        value.add(unusual_members(settings, plain.at("plan")));
    }
    const bool is_setting = find_parameter(scene_parameters(), member.key()) != nullptr;
    if (!is_setting || plain.at(member.key()).dump() != member.dump())
      terse.add(member.key(), std::move(value));
  }
  return terse;
}

// A page's scene gives only the keys that differ from the page before, and null for one that is
// gone.
Json scene_changes(const Json& scene, const Json& before) {
  Json changes = unusual_members(scene, before);
  for (const Json& member : before.members()) {
    if (std::ranges::count(scene.members(), member.key(), &Json::key) == 0)
      changes.add(member.key(), Json());
  }
  return changes;
}

Json changed_scene(const Json& before, Json changes) {
  for (const Json& member : before.members()) {
    if (std::ranges::count(changes.members(), member.key(), &Json::key) == 0)
      changes.add(member.key(), member);
  }
  return changes;
}

int count_from_json(const Json* json, int least, int otherwise) {
  if (json == nullptr) return otherwise;
  if (json->whole() < least)
    json->reject(least == 0 ? "must not be negative" : "must be 1 or more");
  return json->whole();
}

Json results_from_json(const Json& json) {
  for (const Json& result : json.members()) check_stated(result);
  return json;
}

std::string text_or_none(const Json& json, std::string_view key) {
  return json.find(key) != nullptr ? json.at(key).text() : "";
}

PageQuestion question_from_json(const Json& json) {
  json.allow_only({"text", "choices", "answer", "explanation"});
  PageQuestion question = {json.at("text").text(), {}, 0, text_or_none(json, "explanation")};
  for (const Json& choice : json.at("choices").items()) question.choices.push_back(choice.text());
  if (question.choices.size() < 2 || question.choices.size() > PageQuestion::kMostChoices)
    json.at("choices").reject("must hold 2 to 6 texts");
  question.answer = count_from_json(&json.at("answer"), 1, 1) - 1;
  if (question.answer >= question.choices.size())
    json.at("answer").reject("must be the number of one of the choices");
  return question;
}

Json question_to_json(const PageQuestion& question) {
  Json json = Json::object().add("text", question.text).add("choices", question.choices);
  return json.add("answer", question.answer + 1).add("explanation", question.explanation);
}

PageTask task_from_json(const Json& json, const Json& scene) {
  json.allow_only({"text", "goal", "explanation", "solution"});
  PageTask task = {json.at("text").text(), results_from_json(json.at("goal")),
                   text_or_none(json, "explanation"),
                   scene_from_json(changed_scene(scene, json.at("solution")))};
  if (task.goal.members().empty()) json.at("goal").reject("must name a result");
  check_names(task.solution);
  return task;
}

Json task_to_json(const PageTask& task, const Json& scene) {
  Json json = Json::object();
  json.add("text", task.text).add("goal", task.goal).add("explanation", task.explanation);
  return json.add("solution", scene_changes(terse_scene(task.solution), scene));
}

Page page_from_json(const Json& json, const Json& scene) {
  json.allow_only({"title", "text", "results", "step", "lines_back", "layers", "region", "selected",
                   "pane", "agent", "time", "node", "scene", "question", "task"});
  Page page = {json.at("title").text(), json.at("text").text(), {scene_from_json(scene)}};
  ViewState& view_state = page.view_state;
  check_names(view_state.scene);
  const Json* step = json.find("step");
  if (step != nullptr && step->spelling() != "end") view_state.step = count_from_json(step, 0, 0);
  view_state.lines_back = std::min(count_from_json(json.find("lines_back"), 0, 0), 100'000);
  view_state.pane = std::min<std::size_t>(count_from_json(json.find("pane"), 1, 1) - 1,
                                          view_state.scene.panes.size() - 1);
  if (const Json* agent = json.find("agent")) view_state.agent = count_from_json(agent, 1, 1) - 1;
  if (const Json* time = json.find("time")) view_state.time = count_from_json(time, 0, 0);
  if (const Json* node = json.find("node")) view_state.node = count_from_json(node, 1, 1) - 1;
  if (const Json* layers = json.find("layers"))
    read_parameters(layer_parameters(), *layers, view_state.layers);
  if (const Json* selected = json.find("selected"))
    view_state.selected = selected->type() == Json::Type::Text ? NodeKey(selected->text())
                                                               : NodeKey(selected->cell());
  if (const Json* region = json.find("region")) {
    if (region->items().size() != 2) region->reject("needs two opposite corners");
    view_state.region = Bounds::between(region->items()[0].point(), region->items()[1].point());
    if (view_state.region->max.x - view_state.region->min.x < 0.1 ||
        view_state.region->max.y - view_state.region->min.y < 0.1)
      region->reject("is empty");
  }
  if (const Json* results = json.find("results")) page.results = results_from_json(*results);
  if (const Json* question = json.find("question")) page.question = question_from_json(*question);
  if (const Json* task = json.find("task")) page.task = task_from_json(*task, scene);
  return page;
}

Json page_to_json(const Page& page) {
  const ViewState& view_state = page.view_state;
  Json json =
      Json::object().add("title", page.title).add("text", page.text).add("results", page.results);
  json.add("step", view_state.step == ViewState::kEnd ? Json("end") : Json(view_state.step));
  if (view_state.lines_back > 0) json.add("lines_back", view_state.lines_back);
  if (view_state.layers != Layers())
    json.add("layers",
             unusual_members(with_parameters(Json::object(), layer_parameters(), view_state.layers),
                             with_parameters(Json::object(), layer_parameters(), {})));
  if (view_state.region) json.add("region", Path{view_state.region->min, view_state.region->max});
  if (const auto& key = view_state.selected)
    json.add("selected", key->cell ? Json(key->cell) : Json(key->name));
  if (view_state.pane > 0) json.add("pane", view_state.pane + 1);
  if (view_state.agent) json.add("agent", *view_state.agent + 1);
  if (view_state.time) json.add("time", view_state.time);
  if (view_state.node) json.add("node", *view_state.node + 1);
  if (page.question) json.add("question", question_to_json(*page.question));
  return json;
}

}  // namespace

Lesson lesson_from_json(const Json& json) {
  constexpr std::size_t kMostPages = 200;
  check_format(json, kLessonFormat, kLessonVersion);
  json.allow_only({"format", "version", "title", "summary", "part", "pages"});
  Lesson lesson = {
      json.at("title").text(), text_or_none(json, "summary"), {}, text_or_none(json, "part")};
  const Json& pages = json.at("pages");
  if (pages.items().empty() || pages.items().size() > kMostPages)
    pages.reject("must hold 1 to 200 pages");
  Json scene = pages.items().front().at("scene");
  for (const Json& page : pages.items()) {
    if (const Json* changes = page.find("scene")) scene = changed_scene(scene, *changes);
    lesson.pages.push_back(page_from_json(page, scene));
    // The texts of version 1 have no marks.
    if (json.at("version").whole() == 1)
      lesson.pages.back().text = as_markup(lesson.pages.back().text);
    if (lesson.pages.size() > 1)
      lesson.pages.back().view_state.scene.world().share_memory_with(
          lesson.pages.end()[-2].view_state.scene.world());
  }
  return lesson;
}

Json lesson_to_json(const Lesson& lesson) {
  Json pages = Json::list();
  Json before = Json::object();
  for (const Page& page : lesson.pages) {
    Json scene = terse_scene(page.view_state.scene);
    const Json changes = scene_changes(scene, before);
    Json json = page_to_json(page);
    if (!changes.members().empty()) json.add("scene", changes);
    if (page.task) json.add("task", task_to_json(*page.task, scene));
    pages.add(std::move(json));
    before = std::move(scene);
  }
  Json json = Json::object();
  json.add("format", kLessonFormat)
      .add("version", kLessonVersion)
      .add("title", lesson.title)
      .add("summary", lesson.summary);
  if (!lesson.part.empty()) json.add("part", lesson.part);
  json.add("pages", std::move(pages));
  return json;
}

Lesson lesson_in(const Loaded& loaded, const std::string& name) {
  return naming_file(name, [&] {
    if (!loaded.lesson) throw InputError("is no lesson");
    return lesson_from_json(*loaded.lesson);
  });
}

}  // namespace pathscope
