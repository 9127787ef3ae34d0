#include "io/json/yaml.hpp"

#include <map>

#include <fmt/format.h>
#include <yaml.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/json/json_builder.hpp"

namespace pathscope {
namespace {

class YamlEvents {
 public:
  explicit YamlEvents(std::string_view text) : text_(text) {
    if (yaml_parser_initialize(&parser_) == 0) throw std::bad_alloc();
    yaml_parser_set_input_string(
        &parser_, reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data()),
        text.size());
  }
  YamlEvents(const YamlEvents&) = delete;
  ~YamlEvents() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
  }

  const yaml_event_t& next() {
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) != 0) return event_;
    if (parser_.problem == nullptr) throw std::bad_alloc();
    const auto line = parser_.error == YAML_READER_ERROR
                          ? std::ranges::count(text_.substr(0, parser_.problem_offset), '\n')
                          : static_cast<std::ptrdiff_t>(parser_.problem_mark.line);
    throw InputError(fmt::format("broken YAML: {}", parser_.problem), static_cast<int>(line) + 1);
  }

 private:
  std::string_view text_;
  yaml_parser_t parser_ = {};
  yaml_event_t event_ = {};
};

void put_scalar(JsonBuilder& builder, std::string text, bool plain, int line) {
  const std::string word = plain && text.size() < 6 ? lower_case(text) : "-";
  if (builder.wants_key()) {
    builder.key(std::move(text));
  } else if (word.empty() || word == "~" || word == "null") {
    builder.put({}, line);
  } else if (word == "true" || word == "false") {
    builder.put(word == "true", line);
  } else if (const auto number = plain ? parse_real(text) : std::nullopt) {
    builder.put_number(*number, std::move(text), line);
  } else {
    builder.put(std::move(text), line);
  }
}

// The lists of two numbers that have an anchor.
class AnchoredPairs {
 public:
  void see(const yaml_event_t& event) {
    if (event.type == YAML_SCALAR_EVENT && anchor_ && numbers_.size() < 2) {
      const auto& scalar = event.data.scalar;
      const auto number = parse_real({reinterpret_cast<const char*>(scalar.value), scalar.length});
      if (number) return numbers_.push_back(*number);
    }
    if (event.type == YAML_SEQUENCE_END_EVENT && anchor_ && numbers_.size() == 2)
      pairs_[*anchor_] = {numbers_[0], numbers_[1]};
    anchor_.reset();
    numbers_.clear();
    if (event.type == YAML_SEQUENCE_START_EVENT && event.data.sequence_start.anchor != nullptr)
      anchor_ = reinterpret_cast<const char*>(event.data.sequence_start.anchor);
  }

  void put_alias(JsonBuilder& builder, const std::string& anchor, int line) const {
    const auto pair = pairs_.find(anchor);
    if (pair == pairs_.end() || builder.wants_key())
      return put_scalar(builder, "*" + anchor, false, line);
    builder.begin(Json::list(), line);
    for (const double number : {pair->second.x, pair->second.y}) builder.put(number, line);
    builder.end();
  }

 private:
  std::map<std::string, Point> pairs_;
  std::optional<std::string> anchor_;  // of the list that is being read
  std::vector<double> numbers_;
};

}  // namespace

Json parse_yaml(std::string_view text, const Json::EventSink& sink) {
  YamlEvents events(text);
  JsonBuilder builder("YAML", sink);
  AnchoredPairs pairs;
  while (!builder.done()) {
    const yaml_event_t& event = events.next();
    pairs.see(event);
    const int line = static_cast<int>(event.start_mark.line) + 1;
    if (event.type == YAML_STREAM_END_EVENT) break;
    if (event.type == YAML_SCALAR_EVENT) {
      const auto& scalar = event.data.scalar;
      put_scalar(builder, {scalar.value, scalar.value + scalar.length},
                 scalar.style == YAML_PLAIN_SCALAR_STYLE, line);
    } else if (event.type == YAML_ALIAS_EVENT) {
      pairs.put_alias(builder, reinterpret_cast<const char*>(event.data.alias.anchor), line);
    } else if (event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT) {
      if (builder.wants_key()) throw InputError("a key must be plain text", line);
      builder.begin(event.type == YAML_MAPPING_START_EVENT ? Json::object() : Json::list(), line);
    } else if (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT) {
      builder.end();
    }
  }
  return builder.take();
}

}  // namespace pathscope
