#include "shell/files/unsaved_work.hpp"

#include "analysis/prepared_world.hpp"
#include "io/json/json_parameters.hpp"
#include "io/scene/scene_file.hpp"

namespace pathscope {
namespace {

constexpr const char* kUnsavedFormat = "pathscope-unsaved";
constexpr int kUnsavedVersion = 3;

Scene checked_scene(const Json& json) {
  Scene scene = scene_from_json(json);
  check_names(scene);
  return scene;
}

Json typed_to_json(const TypedTexts& texts) {
  Json list = Json::list();
  for (const TypedText& text : texts.all()) {
    Json fields = Json::object();
    for (const auto& [label, value] : text.fields) fields.add(label, value);
    list.add(Json::object()
                 .add("action", text.action)
                 .add("subject", text.subject)
                 .add("fields", fields));
  }
  return list;
}

TypedTexts typed_from_json(const Json& json) {
  TypedTexts texts;
  for (const Json& item : json.items()) {
    TypedText text = {item.at("action").text(), item.at("subject").text()};
    for (const Json& field : item.at("fields").members()) text.fields[field.key()] = field.text();
    texts.keep(std::move(text));
  }
  return texts;
}

Json quiz_progress_to_json(const QuizProgress& quiz) {
  Json guesses = Json::list();
  for (const auto& [step, guess] : quiz.guesses)
    guesses.add(Json::object()
                    .add("step", step)
                    .add("guess", guess_to_json(guess.node))
                    .add("right", guess.is_right));
  return Json::object()
      .add("step", quiz.step)
      .add("guesses", std::move(guesses))
      .add("scene", scene_to_json(quiz.scene));
}

QuizProgress quiz_progress_from_json(const Json& json) {
  QuizProgress quiz = {checked_scene(json.at("scene")), {}, json.at("step").whole()};
  settle_endpoints(quiz.scene);
  for (const Json& item : json.at("guesses").items())
    quiz.guesses[item.at("step").whole()] = {guess_from_json(item.at("guess")),
                                             item.at("right").flag()};
  return quiz;
}

void add_lesson_state(Json& json, const UnsavedWork& work) {
  Json experiments = Json::list();
  for (const auto& [index, scene] : work.experiments)
    experiments.add(Json::object().add("page", index + 1).add("scene", scene_to_json(scene)));
  json.add("lesson_fingerprint", work.lesson_file.fingerprint)
      .add("built_in_lesson", work.lesson_file.built_in)
      .add("lesson_is_unsaved", work.lesson_is_unsaved)
      .add("page", work.page + 1)
      .add("on_page", work.on_page)
      .add("experiments", std::move(experiments));
}

void read_lesson_state(const Json& json, const Lesson& lesson, UnsavedWork& work) {
  const auto index_of = [&](const Json& page) -> std::size_t {
    if (page.whole() < 1 || page.whole() > std::ssize(lesson.pages))
      page.reject("is not in the lesson");
    return page.whole() - 1;
  };
  work.lesson_file.fingerprint = json.at("lesson_fingerprint").text();
  if (const Json* name = json.find("built_in_lesson")) work.lesson_file.built_in = name->text();
  work.lesson_is_unsaved = json.at("lesson_is_unsaved").flag();
  work.page = index_of(json.at("page"));
  work.on_page = json.at("on_page").flag();
  for (const Json& item : json.at("experiments").items())
    work.experiments[index_of(item.at("page"))] = checked_scene(item.at("scene"));
}

}  // namespace

Json unsaved_to_json(const UnsavedWork& work) {
  Json json = Json::object();
  json.add("format", kUnsavedFormat)
      .add("version", kUnsavedVersion)
      .add("name", work.name)
      .add("source", work.source)
      .add("is_own_file", work.is_own_file)
      .add("fingerprint", work.fingerprint)
      .add("scene_is_unsaved", work.scene_is_unsaved)
      .add("typed", typed_to_json(work.typed))
      .add("scene", scene_to_json(work.scene));
  json.add("kept_at", work.kept_at).add("pane", work.pane + 1);
  add_list(json, "quizzes", work.quizzes, quiz_progress_to_json);
  if (!work.lesson) return json;
  json.add("lesson", lesson_to_json(*work.lesson)).add("lesson_file", work.lesson_file.path);
  add_lesson_state(json, work);
  return json;
}

UnsavedWork unsaved_from_json(const Json& json) {
  check_format(json, kUnsavedFormat, kUnsavedVersion);
  UnsavedWork work = {json.at("name").text(), json.at("source").text(),
                      json.at("is_own_file").flag(), checked_scene(json.at("scene"))};
  if (const Json* lesson = json.find("lesson")) {
    work.lesson = lesson_from_json(*lesson);
    work.lesson_file.path = json.at("lesson_file").text();
  }
  if (json.at("version").whole() == 1) return work;
  work.fingerprint = json.at("fingerprint").text();
  work.scene_is_unsaved = json.at("scene_is_unsaved").flag();
  work.typed = typed_from_json(json.at("typed"));
  if (work.lesson) read_lesson_state(json, *work.lesson, work);
  if (json.at("version").whole() == 2) return work;
  if (json.at("kept_at").type() == Json::Type::Number) work.kept_at = json.at("kept_at").number();
  work.pane = std::clamp<std::size_t>(json.at("pane").whole() - 1, 0, work.scene.panes.size() - 1);
  work.quizzes = list_from_json(json.find("quizzes"), quiz_progress_from_json);
  return work;
}

}  // namespace pathscope
