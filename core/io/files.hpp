// Whole files, in and out. Both throw InputError with the cause, but without the file's name.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pathscope {

std::string read_file(const std::filesystem::path& path);

// The file is either replaced whole or left as it was.
void save_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace pathscope
