// JSON values that remember their line, so that a wrong value can be pointed at.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/cell.hpp"

namespace pathscope {

class Json {
 public:
  enum class Type : std::uint8_t { Null, Bool, Number, Text, List, Object };

  Json() = default;
  Json(bool value) : type_(Type::Bool), number_(value) {}
  template <class Number>
    requires std::is_arithmetic_v<Number>
  Json(Number value) : type_(Type::Number), number_(static_cast<double>(value)) {}
  Json(std::string text) : type_(Type::Text), text_(std::move(text)) {}
  Json(const char* text) : Json(std::string(text)) {}
  Json(Cell cell) : Json(centre(cell)) {}
  Json(Point point) : type_(Type::List), items_{point.x, point.y} {}
  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  template <class Value>
  Json(const std::vector<Value>& values)
      : type_(Type::List), items_(values.begin(), values.end()) {}

  static Json list() { return Json(Type::List); }
  static Json object() { return Json(Type::Object); }
  Json& add(Json item);
  Json& add(std::string key, Json value);

  // Receives the items of a top-level list, or of the member "events" or "eventList", one at a
  // time. They are left out of the tree, so a long trace is never held in memory.
  using EventSink = std::function<void(const Json&)>;

  // Throws InputError with the line. Nesting is limited to 64.
  static Json parse(std::string_view text, const EventSink& sink = {}, int first_line = 1);

  // Indented, with short lists of numbers on one line. What is not a finite number becomes null.
  std::string dump() const;

  Type type() const { return type_; }
  int line() const { return line_; }
  const std::string& key() const;  // its key in the object that holds it

  // Each throws InputError, naming the key and the line, if the value is of another kind.
  bool flag() const;
  double number() const;
  int whole() const;
  const std::string& text() const;
  std::string spelling() const;  // of any single value, with every digit of a long number
  Cell cell() const;
  Point point() const;
  const std::vector<Json>& items() const;
  const std::vector<Json>& members() const;
  const Json& at(std::string_view key) const;

  // An empty list if the key is missing.
  const std::vector<Json>& items_at(std::string_view key) const;

  // Null if the key is missing or its value is null.
  const Json* find(std::string_view key) const;

  // Throws InputError for a repeated or unknown key, which the next save would silently drop.
  void allow_only(const std::vector<std::string_view>& keys) const;

  [[noreturn]] void reject(std::string_view problem) const;

 private:
  friend class JsonBuilder;

  explicit Json(Type type) : type_(type) {}
  void expect(Type type, const char* noun) const;
  void write(std::string& out, int depth) const;

  Type type_ = Type::Null;
  bool in_list_ = false;  // then `key_` is the list's, and only serves to name it in messages
  int line_ = 0;
  double number_ = 0;
  std::string key_;
  std::string text_;
  std::vector<Json> items_;
};

}  // namespace pathscope
