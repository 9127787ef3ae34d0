// What saving needs from the operating system beyond standard C++. A port to another system changes
// only this header and system_files.cpp.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

namespace pathscope {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
// Null after a failure, whose cause is then in errno.
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

// For reading and writing. It fails if the name is taken.
OpenFile create_new_file(const std::filesystem::path& path, bool is_private);

// The file descriptor that `path` itself names, such as 1 for /dev/fd/1. Nothing for other paths.
std::optional<int> stream_named(const std::filesystem::path& path);

// Continues writing at the stream's position. Opening it by name would start at the beginning.
OpenFile join_stream(int number);

bool may_write(const std::filesystem::path& path);
bool force_to_disk(std::FILE* file);

// Gives `file` the owner, the group and the permissions of `model`. False if that is not allowed.
bool copy_ownership(const std::filesystem::path& model, std::FILE* file);

}  // namespace pathscope
