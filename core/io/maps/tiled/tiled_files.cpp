#include "io/maps/tiled/tiled_files.hpp"

#include <system_error>

#include "base/error.hpp"
#include "io/maps/tiled/tiled.hpp"
#include "io/neighbouring_files.hpp"
#include "io/text/xml.hpp"

namespace pathscope::tiled {

const LinkedFile* LinkedFiles::find(const std::filesystem::path& naming, const std::string& name) {
  if (const auto known = by_name_.find({naming, name}); known != by_name_.end())
    return known->second;
  // Each name can cost a search through the folder.
  if (by_name_.size() == 4000) throw InputError("names more than 4,000 tilesets and templates");
  const auto path = file_beside(naming, name);
  return by_name_[{naming, name}] = path ? read(*path) : nullptr;
}

const LinkedFile* LinkedFiles::read(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::path key = std::filesystem::canonical(path, error);
  if (error) key = path;
  if (const auto known = by_path_.find(key); known != by_path_.end()) return &known->second;
  Json tree = with_text_of(path.string(), [](std::string_view text) {
    return looks_like_xml(text) ? tiled_tree(Xml(text)) : Json::parse(text);
  });
  return &(by_path_[key] = {path, std::move(tree)});
}

}  // namespace pathscope::tiled
