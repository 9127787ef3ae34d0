// Reads and writes whole files. All throw InputError with the cause, but without the file's name.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/memory/memory_limits.hpp"
#include "io/contents.hpp"

namespace pathscope {

constexpr std::size_t kLargestFile = std::size_t{kLargestFileMiB} << 20;

std::string read_file(const std::filesystem::path& path);

// A save that fails, or whose `write` throws, leaves the file as it was. Links, the owner and the
// permissions are kept. The file is replaced atomically unless that would lose them. A device, a
// pipe or a stream such as /dev/stdout is simply written to.
void save_file(const std::filesystem::path& path, std::string_view bytes);
void stream_file(const std::filesystem::path& path,
                 const std::function<void(const ByteSink&)>& write);

}  // namespace pathscope
