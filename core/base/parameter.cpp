#include "base/parameter.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

std::optional<double> read_value(const ParameterInfo& info, const std::string& text) {
  using Type = ParameterInfo::Type;
  if (info.type == Type::Switch) {
    if (text == "1" || text == "on" || text == "true" || text == "yes") return 1;
    if (text == "0" || text == "off" || text == "false" || text == "no") return 0;
    return std::nullopt;
  }
  const auto number = parse_real(text);
  if (info.type == Type::Choice) {
    for (std::size_t index = 0; index < info.choices.size(); ++index) {
      const std::string& id = info.choices[index].id;
      if (text == id || (number && number == parse_real(id))) return static_cast<double>(index);
    }
    return std::nullopt;
  }
  if (const auto named = std::ranges::find(info.choices, text, &Choice::id);
      named != info.choices.end())
    return named->value;
  if (!number || *number < info.min || *number > info.max) return std::nullopt;
  if (info.type == Type::Whole && *number != std::floor(*number)) return std::nullopt;
  return number;
}

std::optional<double> read_metres(std::string_view text) {
  if (!text.ends_with('m')) return std::nullopt;
  const bool is_centimetres = text.ends_with("cm");
  const auto number = parse_real(trim(text.substr(0, text.size() - (is_centimetres ? 2 : 1))));
  return number && is_centimetres ? *number / 100 : number;
}

double length_in_cells(const ParameterInfo& info, double metres, Scale scale) {
  if (!scale.is_known())
    throw input_error("{} is in metres, but this map has no scale: give it in cells", info.key);
  const double cells = scale.to_cells(metres);
  if (cells < info.min || cells > info.max)
    throw input_error("on this map {} must be from {} to {}, not {:g} m", info.key,
                      scale.chosen(info.min), scale.chosen(info.max), metres);
  return cells;
}

}  // namespace

double ParameterInfo::parse(std::string_view text, Scale scale) const {
  if (const auto metres = read_metres(lower_case(trim(text))); metres && is_length())
    return length_in_cells(*this, *metres, scale);
  if (const auto value = read_value(*this, lower_case(trim(text)))) return *value;
  throw input_error("{} must be {}, not {}", key, allowed(), in_quotes(text));
}

std::string ParameterInfo::to_text(double value) const {
  if (type == Type::Switch) return value != 0 ? "on" : "off";
  if (type == Type::Choice) return choices.at(static_cast<std::size_t>(value)).id;
  const auto named = std::ranges::find(choices, value, &Choice::value);
  return named != choices.end() ? named->id : fmt::format("{}", value);
}

std::string ParameterInfo::to_label(double value) const {
  const auto named = std::ranges::find(choices, to_text(value), &Choice::id);
  return named != choices.end() ? named->label : to_text(value);
}

std::string ParameterInfo::allowed() const {
  if (type == Type::Switch) return "on or off";
  if (type == Type::Choice) {
    std::vector<std::string> ids;
    ids.reserve(choices.size());
    for (const Choice& choice : choices) ids.push_back(choice.id);
    return "one of " + join(ids, ", ");
  }
  std::string names;
  for (const Choice& choice : choices) names += parse_real(choice.id) ? "" : choice.id + ", or ";
  return fmt::format("{}a {}number from {} to {}", names, type == Type::Whole ? "whole " : "", min,
                     max);
}

}  // namespace pathscope
