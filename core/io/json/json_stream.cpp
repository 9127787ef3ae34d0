#include "io/json/json_stream.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"

namespace pathscope {
namespace {

constexpr std::string_view kObjectEnd = "\n}\n";

std::string unclosed(const Json& object) {
  std::string text = object.dump();
  text.resize(text.size() - kObjectEnd.size());
  return text;
}

std::string further_member(const std::string& key, const Json& value) {
  std::string text = unclosed(Json::object().add(key, value));
  text.front() = ',';
  return text;
}

}  // namespace

JsonStream::JsonStream(ByteSink sink, const Json& first) : sink_(std::move(sink)) {
  sink_(unclosed(first));
}

void JsonStream::add(const std::string& key, const Json& value) {
  sink_(further_member(key, value));
}

void JsonStream::add_points(const std::string& key, std::span<const Point> points,
                            const std::function<Point(Point)>& convert) {
  add_items(key, points.size(),
            [&](std::size_t index) { return Json(convert(points[index])).dump(); });
}

void JsonStream::add_items(const std::string& key, std::size_t count,
                           const std::function<std::string(std::size_t)>& text_of) {
  std::string text = further_member(key, Json::list());
  text.pop_back();  // the ]
  sink_(text);
  for (std::size_t index = 0; index < count; ++index) {
    text = trim(text_of(index));
    boost::replace_all(text, "\n", "\n    ");
    sink_((index == 0 ? "\n    " : ",\n    ") + text);
  }
  sink_(count == 0 ? "]" : "\n  ]");
}

void JsonStream::finish() {
  sink_(kObjectEnd);
}

}  // namespace pathscope
