#include "io/maps/grids/grid_file.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "io/maps/grids/wall_doubts.hpp"

namespace pathscope {
namespace {

std::string listed_layers(const std::vector<std::string>& layers) {
  constexpr std::size_t kMostListed = 30;
  std::vector<std::string> names;
  for (const std::string& name : std::span(layers).first(std::min(kMostListed, layers.size())))
    names.push_back(in_quotes(name));
  return join(names, ", ") + (layers.size() > kMostListed ? " and more" : "");
}

// A name such as Level/Walls also goes by either half, if no other has that.
std::size_t chosen_layer(const std::vector<std::string>& layers, const std::string& name) {
  if (const auto exact = std::ranges::find(layers, name); exact != layers.end())
    return exact - layers.begin();
  const std::string wanted = lower_case(name);
  std::vector<std::size_t> fitting;
  for (std::size_t index = 0; index < layers.size(); ++index) {
    const std::string whole = lower_case(layers[index]);
    if (whole == wanted || contains(split(whole, "/"), wanted)) fitting.push_back(index);
  }
  if (fitting.size() == 1) return fitting[0];
  if (layers.empty()) throw InputError("has no layers to choose from with --layer");
  throw input_error("{} layer is called {}; choose from {}",
                    fitting.empty() ? "no" : "more than one", in_quotes(name),
                    listed_layers(layers));
}

}  // namespace

SymbolTable GridFile::table(const GridChoices& choices) const {
  if (needs_layer(choices))
    throw input_error("holds several grids: {}. Choose one with --layer NAME",
                      listed_layers(layers));
  SymbolTable table =
      read(choices, choices.layer.empty() ? 0 : chosen_layer(layers, choices.layer));
  if (!choices.floor_plan.invert) doubt_walls_by_shape(table);
  return table;
}

bool is_named_like_a_wall(std::string_view name) {
  return std::ranges::any_of(
      split("colli wall block obstacle solid", " "),
      [&](std::string_view word) { return lower_case(name).find(word) != std::string::npos; });
}

void number_twins(std::vector<std::string>& names) {
  std::map<std::string, int> uses;
  std::map<std::string, int> seen;
  for (const std::string& name : names) ++uses[name];
  for (std::string& name : names) {
    if (uses[name] > 1) name += fmt::format(" {}", ++seen[name]);
  }
}

}  // namespace pathscope
