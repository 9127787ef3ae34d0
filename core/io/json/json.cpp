#include "io/json/json.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {

Json& Json::add(Json item) {
  items_.push_back(std::move(item));
  return *this;
}

Json& Json::add(std::string key, Json value) {
  value.key_ = std::move(key);
  value.in_list_ = false;
  return add(std::move(value));
}

const std::string& Json::key() const {
  static const std::string none;
  return in_list_ ? none : key_;
}

void Json::reject(std::string_view problem) const {
  if (in_list_) throw InputError(fmt::format("a value in {} {}", in_quotes(key_), problem), line_);
  throw InputError(fmt::format("{} {}", key_.empty() ? "this value" : in_quotes(key_), problem),
                   line_);
}

void Json::expect(Type type, const char* noun) const {
  if (type_ != type) reject(fmt::format("must be {}", noun));
}

bool Json::flag() const {
  expect(Type::Bool, "true or false");
  return number_ != 0;
}

double Json::number() const {
  expect(Type::Number, "a number");
  return number_;
}

int Json::whole() const {
  if (number() != std::floor(number_) || std::abs(number_) > 2e9)
    reject("must be a whole number within ±2e9");
  return static_cast<int>(number_);
}

const std::string& Json::text() const {
  expect(Type::Text, "text in quotes");
  return text_;
}

Point Json::point() const {
  const auto usable = [](const Json& item) {
    return item.type_ == Type::Number && std::abs(item.number_) <= 1e6;
  };
  if (type_ != Type::List || items_.size() != 2 || !std::ranges::all_of(items_, usable)) {
    reject("must be [x, y], each within ±1,000,000");
  }
  return {items_[0].number_, items_[1].number_};
}

Cell Json::cell() const {
  const Cell cell = cell_at(point());
  if (centre(cell) != point()) reject("must be [x, y] in whole numbers");
  return cell;
}

const std::vector<Json>& Json::items() const {
  expect(Type::List, "a list in [ ]");
  return items_;
}

const std::vector<Json>& Json::members() const {
  expect(Type::Object, "an object in { }");
  return items_;
}

const Json* Json::find(std::string_view key) const {
  const auto found = std::ranges::find(members(), key, &Json::key_);
  return found == items_.end() || found->type_ == Type::Null ? nullptr : &*found;
}

const Json& Json::at(std::string_view key) const {
  if (const Json* value = find(key)) return *value;
  throw InputError(fmt::format("{} is missing", in_quotes(key)), line_);
}

const std::vector<Json>& Json::items_at(std::string_view key) const {
  static const std::vector<Json> none;
  const Json* list = find(key);
  return list == nullptr ? none : list->items();
}

void Json::allow_only(const std::vector<std::string_view>& keys) const {
  for (const Json& member : members()) {
    if (!contains(keys, member.key_)) {
      member.reject(fmt::format("is not known here; the keys are {}", fmt::join(keys, ", ")));
    }
    if (&*std::ranges::find(items_, member.key_, &Json::key_) != &member)
      member.reject("is given twice");
  }
}

std::string Json::spelling() const {
  if (type_ == Type::List || type_ == Type::Object) reject("must be a single value");
  if (type_ == Type::Bool) return flag() ? "true" : "false";
  return type_ == Type::Number && text_.empty() ? fmt::format("{}", number_) : text_;
}

}  // namespace pathscope
