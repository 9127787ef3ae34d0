// All that the find box can find: commands, algorithms, settings, layers, lessons and examples.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace pathscope {

class Model;

struct Findable {
  std::string label;
  std::string kind;         // shown beside it: "Setting", or a command's shortcut
  std::string other_words;  // that find it too
  std::string refusal;      // why it cannot be chosen now, or empty
  std::function<void(Model&)> choose;
};

std::vector<Findable> findables(Model& model);

// The indices of the entries that hold every word of `typed`, the best match first.
std::vector<std::size_t> matches(const std::vector<Findable>& all, const std::string& typed);

}  // namespace pathscope
