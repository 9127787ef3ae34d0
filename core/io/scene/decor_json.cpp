#include "io/scene/decor_json.hpp"

#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "io/bytes.hpp"
#include "io/json/json_parameters.hpp"
#include "io/pictures/png.hpp"

namespace pathscope {
namespace {

NamedTerrain named_terrain_from_json(const Json& json) {
  json.allow_only({"name", "cost", "colour"});
  const double cost = json.at("cost").number();
  if (cost < kLowestCost || cost > kHighestCost)
    json.at("cost").reject("must be from 0.01 to 10,000");
  const std::string& colour = json.at("colour").text();
  if (colour.size() != 7 || colour[0] != '#' ||
      colour.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos)
    json.at("colour").reject("must be like #3a7bd5");
  NamedTerrain named = {json.at("name").text(), terrain_costing(cost)};
  for (std::size_t channel = 0; channel < 3; ++channel)
    std::from_chars(&colour[1 + 2 * channel], &colour[3 + 2 * channel], named.colour[channel], 16);
  return named;
}

Remark remark_from_json(const Json& json) {
  Remark remark = {json.at("text").text(), json.at("at").point()};
  if (const Json* tip = json.find("tip")) remark.tip = tip->point();
  read_parameters(remark_parameters(), json, remark, {"text", "at", "tip"});
  return remark;
}

Underlay underlay_from_json(const Json& json) {
  Underlay underlay = {{}, json.at("corner").point()};
  read_parameters(underlay_parameters(), json, underlay, {"corner", "png"});
  const std::string& text = json.at("png").text();
  try {
    std::string png = from_base64(text);
    Picture pixels = reduced(read_png(png), UnderlayPicture::kLongestSide);
    underlay.picture = share(UnderlayPicture{std::move(pixels), std::move(png)});
  } catch (const InputError& error) {
    json.at("png").reject(fmt::format("must be a PNG picture in base64: {}", error.what()));
  }
  return underlay;
}

}  // namespace

void add_decor(Json& json, const Decor& decor) {
  add_list(json, "terrains", decor.terrains, [](const NamedTerrain& named) {
    return Json::object()
        .add("name", named.name)
        .add("cost", terrain_cost(named.terrain))
        .add("colour", fmt::format("#{:02x}", fmt::join(named.colour, "")));
  });
  add_list(json, "labels", decor.remarks, [](const Remark& remark) {
    Json object = Json::object().add("text", remark.text).add("at", remark.at);
    if (remark.tip) object.add("tip", *remark.tip);
    return with_parameters(object, remark_parameters(), remark);
  });
  for (const Underlay& underlay : decor.underlays)
    json.add("underlay", with_parameters(Json::object().add("corner", underlay.corner),
                                         underlay_parameters(), underlay)
                             .add("png", to_base64(underlay.picture->png)));
}

Decor decor_from_json(const Json& json) {
  Decor decor = {list_from_json(json.find("terrains"), named_terrain_from_json),
                 list_from_json(json.find("labels"), remark_from_json),
                 {}};
  const auto has_own_cost = [&](const NamedTerrain& named) {
    return decor.named(named.terrain) == &named && named.terrain != kPlain;
  };
  if (decor.terrains.size() > Decor::kMostTerrains ||
      !std::ranges::all_of(decor.terrains, has_own_cost))
    json.at("terrains").reject("may hold 16, each with a cost of its own other than 1");
  if (const Json* underlay = json.find("underlay"))
    decor.underlays = {underlay_from_json(*underlay)};
  return decor;
}

Underlay underlay_for(const Picture& picture, const Bounds& map) {
  const Point size = map.max - map.min;
  Picture pixels = reduced(picture, UnderlayPicture::kLongestSide);
  const double width = std::max(0.1, std::min(size.x, size.y * pixels.width / pixels.height));
  std::string png = to_png(pixels);
  return {.picture = share(UnderlayPicture{std::move(pixels), std::move(png)}), .width = width};
}

}  // namespace pathscope
