#include "io/graphs/python_values.hpp"

#include <utility>

#include "base/text.hpp"
#include "io/maps/arrays/source_tokens.hpp"

namespace pathscope {
namespace {

bool is_pair_of_names(const Json& key) {
  return is_list(key) && key.items().size() == 2 && key.items()[0].type() == Json::Type::Text &&
         key.items()[1].type() == Json::Type::Text;
}

class PythonParser {
 public:
  explicit PythonParser(std::string_view text) : tokens_(text), next_(tokens_.next()) {}

  std::optional<Json> whole() {
    auto parsed = value(0);
    if (!parsed || next_.text != "(")
      return next_.kind == Kind::End ? std::move(parsed) : std::nullopt;
    Json list = Json::list();
    for (; parsed; parsed = value(1)) {
      list.add(std::move(*parsed));
      if (next_.text != "(") break;
    }
    return parsed && next_.kind == Kind::End ? std::optional(std::move(list)) : std::nullopt;
  }

  std::vector<AssignedValue> assigned() {
    std::vector<AssignedValue> found;
    while (next_.kind != Kind::End) {
      const SourceToken name = take();
      if (name.kind != Kind::Word || next_.text != "=" || !take_if(Kind::Assign)) continue;
      auto parsed = value(0);
      if (parsed && parsed->type() >= Json::Type::List)
        found.push_back({std::string(name.text), name.line, std::move(*parsed)});
    }
    return found;
  }

 private:
  using Kind = SourceToken::Kind;

  SourceToken take() { return std::exchange(next_, tokens_.next()); }

  bool take_if(Kind kind) { return next_.kind == kind && (take(), true); }

  std::optional<Json> value(int depth) {
    constexpr int kMostValues = 2'000'000;
    if (depth > 16 || ++count_ > kMostValues) return std::nullopt;
    const SourceToken token = take();
    if (token.kind == Kind::Quoted) return Json(std::string(token.text));
    if (token.kind == Kind::Open) return container(token.text == "{", depth);
    if (token.kind != Kind::Word) return std::nullopt;
    if (next_.text == "(" && take_if(Kind::Open)) {
      auto argument = value(depth + 1);
      return take_if(Kind::Close) ? std::move(argument) : std::nullopt;
    }
    if (const auto number = parse_real(token.text)) return Json(*number);
    const std::string word = lower_case(token.text);
    if (word == "true" || word == "false") return Json(word == "true");
    return word == "none" || word == "null" ? Json() : Json(std::string(token.text));
  }

  std::optional<Json> container(bool has_braces, int depth) {
    Json list = Json::list();
    Json dictionary = Json::object();
    while (!take_if(Kind::Close)) {
      auto item = value(depth + 1);
      if (!item) return std::nullopt;
      if (has_braces && take_if(Kind::Assign)) {
        auto member = value(depth + 1);
        if (!member) return std::nullopt;
        if (is_pair_of_names(*item)) {
          list.add(std::move(item->add(std::move(*member))));
        } else {
          dictionary.add(python_name(*item), std::move(*member));
        }
      } else {
        list.add(std::move(*item));
      }
      if (!take_if(Kind::Comma) && next_.kind != Kind::Close) return std::nullopt;
    }
    return has_braces && list.items().empty() ? std::move(dictionary) : std::move(list);
  }

  SourceTokens tokens_;
  SourceToken next_;
  int count_ = 0;
};

}  // namespace

std::optional<Json> python_value_in(std::string_view text) {
  return PythonParser(text).whole();
}

std::vector<AssignedValue> python_values_assigned_in(std::string_view text) {
  return PythonParser(text).assigned();
}

std::string python_name(const Json& value) {
  if (value.type() == Json::Type::Object) return "{…}";
  if (value.type() == Json::Type::Null) return "None";
  if (value.type() != Json::Type::List) return value.spelling();
  std::vector<std::string> parts;
  for (const Json& item : value.items()) parts.push_back(python_name(item));
  return "(" + join(parts, ", ") + ")";
}

}  // namespace pathscope
