#include "teaching/lessons/course_progress.hpp"

#include <chrono>

#include "analysis/prepared_world.hpp"
#include "base/text.hpp"
#include "io/files.hpp"
#include "io/fingerprint.hpp"
#include "io/scene/examples.hpp"
#include "io/scene/scene_file.hpp"
#include "io/text/decoding.hpp"

namespace pathscope {
namespace {

constexpr const char* kProgressFormat = "pathscope-progress";
constexpr int kProgressVersion = 1;

Json record_to_json(const std::string& key, const LessonRecord& record) {
  Json pages = Json::list();
  for (const auto& [name, page] : record.pages) {
    Json item = Json::object().add("page", name);
    if (page.choice) item.add("choice", *page.choice + 1);
    if (page.solution) item.add("solution", scene_to_json(*page.solution));
    pages.add(std::move(item));
  }
  Json json = Json::object();
  json.add("format", kProgressFormat).add("version", kProgressVersion).add("lesson", key);
  json.add("source", record.source).add("title", record.title).add("kept_at", record.kept_at);
  json.add("page", record.page + 1)
      .add("page_count", record.page_count)
      .add("pages_done", record.pages_done);
  json.add("is_open", record.is_open).add("pages", std::move(pages));
  return json;
}

LessonRecord record_from_json(const Json& json) {
  check_format(json, kProgressFormat, kProgressVersion);
  const auto at_least = [](const Json& number, int least) {
    return static_cast<std::size_t>(std::max(least, number.whole()));
  };
  LessonRecord record = {json.at("source").text(),           json.at("title").text(),
                         at_least(json.at("page"), 1) - 1,   at_least(json.at("page_count"), 1),
                         at_least(json.at("pages_done"), 0), json.at("is_open").flag()};
  record.kept_at = json.at("kept_at").number();
  for (const Json& item : json.at("pages").items()) {
    PageRecord& page = record.pages[item.at("page").text()];
    if (const Json* choice = item.find("choice")) page.choice = at_least(*choice, 1) - 1;
    if (const Json* solution = item.find("solution"))
      check_names(page.solution.emplace(scene_from_json(*solution)));
  }
  return record;
}

std::filesystem::path unused_file(const std::filesystem::path& folder, const std::string& key) {
  std::string name = fingerprint_of(key);
  for (std::error_code ignored; std::filesystem::exists(folder / (name + ".json"), ignored);)
    name += '-';
  return folder / (name + ".json");
}

}  // namespace

bool LessonRecord::can_be_opened() const {
  std::error_code ignored;
  return is_built_in(source) || std::filesystem::is_regular_file(source, ignored);
}

std::string key_of(const Page& page) {
  std::string key = page.title;
  if (page.question)
    key += fmt::format("\n{}\n{}", page.question->text, join(page.question->choices, "\n"));
  return page.task ? key + "\n" + page.task->text : key;
}

const LessonRecord* CourseProgress::find(const std::string& key) const {
  const auto found = lessons_.find(key);
  return found != lessons_.end() && found->second.record ? &*found->second.record : nullptr;
}

const LessonRecord* CourseProgress::latest() const {
  const LessonRecord* latest = nullptr;
  for (const auto& [key, kept] : lessons_) {
    if (kept.record && (latest == nullptr || kept.record->kept_at > latest->kept_at))
      latest = &*kept.record;
  }
  return latest;
}

void CourseProgress::keep(const std::string& key, LessonRecord record) {
  if (find(key) != nullptr && *find(key) == record) return;
  const double now =
      std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
  // A browser's clock is too coarse to order two changes.
  record.kept_at = std::max(now, latest() != nullptr ? latest()->kept_at + 0.001 : 0);
  lessons_[key].record = std::move(record);
  lessons_[key].has_changed = true;
}

void CourseProgress::forget_all() {
  for (auto& [key, kept] : lessons_) kept = {std::nullopt, kept.file, true};
}

std::string CourseProgress::read(const std::filesystem::path& folder) {
  std::string problem;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (entry->path().extension() != ".json") continue;
    try {
      const Json json = Json::parse(decode_text(read_file(entry->path())));
      LessonRecord record = record_from_json(json);
      Kept& kept = lessons_[json.at("lesson").text()];
      if (!kept.record || kept.record->kept_at < record.kept_at)
        kept = {std::move(record), entry->path()};
    } catch (const InputError& failure) {
      problem = fmt::format("Your progress in a lesson cannot be read. {}",
                            failure.in_file(entry->path().string()).what());
    }
  }
  return problem;
}

void CourseProgress::save_changes(const std::filesystem::path& folder) {
  for (auto& [key, kept] : lessons_) {
    if (!std::exchange(kept.has_changed, false)) continue;
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    if (kept.file.empty()) kept.file = unused_file(folder, key);
    if (kept.record) {
      save_file(kept.file, record_to_json(key, *kept.record).dump());
    } else {
      std::filesystem::remove(kept.file, ignored);
    }
  }
}

}  // namespace pathscope
