// Writes one JSON object member by member, so that a long path is never held as a tree or as text.
#pragma once

#include <span>

#include "io/contents.hpp"
#include "io/json/json.hpp"

namespace pathscope {

// The text is the same as Json::dump() gives.
class JsonStream {
 public:
  // `first` is an object with the first members: at least one.
  JsonStream(ByteSink sink, const Json& first);

  void add(const std::string& key, const Json& value);
  void add_points(const std::string& key, std::span<const Point> points,
                  const std::function<Point(Point)>& convert = std::identity());
  // A list of `count` items, each of which `text_of` gives as JSON.
  void add_items(const std::string& key, std::size_t count,
                 const std::function<std::string(std::size_t)>& text_of);
  void finish();

 private:
  ByteSink sink_;
};

}  // namespace pathscope
