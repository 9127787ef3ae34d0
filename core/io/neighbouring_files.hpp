// Files that another file names, or that belong with it.
#pragma once

#include <filesystem>
#include <optional>

#include "base/error.hpp"
#include "io/files.hpp"
#include "io/text/decoding.hpp"

namespace pathscope {

// Finds the file `name` relative to the file `naming`. Paths from other machines are seldom right,
// so the base name is tried too, in any letter case.
std::optional<std::filesystem::path> file_beside(const std::filesystem::path& naming,
                                                 std::string name);

// The path that was found. If there is none, throws an InputError that names the missing file.
std::string needed_file(const std::optional<std::filesystem::path>& found, const char* noun,
                        const std::string& name);

template <class Read>
auto with_text_of(const std::string& path, Read read) {
  return naming_file(path, [&] { return read(decode_text(read_file(path))); });
}

}  // namespace pathscope
