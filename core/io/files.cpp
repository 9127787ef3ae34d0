#include "io/files.hpp"

#include <cerrno>
#include <random>

#include <fmt/format.h>

#include "base/error.hpp"
#include "io/system_files.hpp"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

using FileWriter = std::function<void(const ByteSink&)>;

[[noreturn]] void fail_with_errno(const char* verb) {
  throw input_error("cannot be {}: {}", verb, std::generic_category().message(errno));
}

OpenFile open_file(const fs::path& path, const char* mode, const char* verb) {
  OpenFile file(std::fopen(path.string().c_str(), mode));
  if (!file) fail_with_errno(verb);
  return file;
}

void read_blocks(std::FILE* file, const ByteSink& sink) {
  std::string block(std::size_t{1} << 16, 0);
  while (std::feof(file) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file);
    if (std::ferror(file) != 0) fail_with_errno("read");
    sink({block.data(), count});
  }
}

// Returns the number of bytes written.
std::uintmax_t write_to(std::FILE* file, const FileWriter& write) {
  if (file == nullptr) fail_with_errno("saved");
  std::uintmax_t size = 0;
  write([&](std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file) != bytes.size())
      fail_with_errno("saved");
    size += bytes.size();
  });
  if (std::fflush(file) != 0) fail_with_errno("saved");
  return size;
}

// A hidden file that is removed at the end of the scope, unless it is kept.
class SpareFile {
 public:
  // Made beside the target, or in the temporary folder if the target exists in a read-only folder.
  SpareFile(const fs::path& target, bool target_exists) {
    const std::string name = fmt::format(".pathscope-{:08x}", std::random_device()());
    path = target.parent_path() / name;
    file = create_new_file(path, target_exists);
    if (!file && target_exists) {
      std::error_code error;
      path = fs::temp_directory_path(error) / name;
      file = create_new_file(path, true);
      is_beside = false;
    }
    if (!file) fail_with_errno("saved");
  }
  SpareFile(const SpareFile&) = delete;
  ~SpareFile() {
    file.reset();
    std::error_code ignored;
    if (!is_kept) fs::remove(path, ignored);
  }

  // Not const, as it changes the file.
  void fill(const FileWriter& write) {  // NOLINT(readability-make-member-function-const)
    write_to(file.get(), write);
    if (!force_to_disk(file.get())) fail_with_errno("saved");
  }

  fs::path path;
  OpenFile file;
  bool is_beside = true;
  bool is_kept = false;
};

FileWriter copy_of_file(const fs::path& path) {
  return [path](const ByteSink& sink) { read_blocks(open_file(path, "rb", "read").get(), sink); };
}

// The file is not emptied first, so that putting its old bytes back needs no new room on the disk.
void copy_over(const fs::path& source, const fs::path& target) {
  const OpenFile file = open_file(target, "r+b", "saved");
  std::error_code error;
  fs::resize_file(target, write_to(file.get(), copy_of_file(source)), error);
  if (error) throw InputError("cannot be saved: " + error.message());
  if (!force_to_disk(file.get())) fail_with_errno("saved");
}

// Overwriting is not atomic, so a copy of the old bytes is kept until it has succeeded.
void overwrite_in_place(const fs::path& draft, const fs::path& target) {
  open_file(target, "r+b", "saved");  // what cannot be opened needs no copy, and no repair
  SpareFile old(target, true);
  old.fill(copy_of_file(target));
  try {
    copy_over(draft, target);
  } catch (const InputError& failure) {
    try {
      copy_over(old.path, target);
    } catch (const InputError&) {
      old.is_kept = true;
      throw input_error("{}; what it held is in {}", failure.what(), old.path.string());
    }
    throw;
  }
}

// Where the links lead, whether or not a file is there yet. It stops at one of our own streams.
fs::path end_of_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; !stream_named(path) && fs::is_symlink(path, error); ++links) {
    if (links == kMostLinks) throw InputError("cannot be saved: its links form a loop");
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

void replace_file(const fs::path& target, bool exists, const FileWriter& write) {
  SpareFile draft(target, exists);
  draft.fill(write);
  std::error_code error;
  // Renaming would break the file's hard links, or lose an owner that we cannot restore.
  const bool may_rename = !exists || (draft.is_beside && fs::hard_link_count(target, error) == 1 &&
                                      copy_ownership(target, draft.file.get()));
  draft.file.reset();
  if (may_rename) {
    fs::rename(draft.path, target, error);
    if (!error) return;
    if (!exists) throw InputError("cannot be saved: " + error.message());
  }
  overwrite_in_place(draft.path, target);
}

}  // namespace

std::string read_file(const fs::path& path) {
  const auto check_size = [](std::uintmax_t size) {
    if (size > kLargestFile)
      throw input_error("is too large: the limit is {} MiB", kLargestFileMiB);
  };
  const OpenFile file = open_file(path, "rb", "read");
  std::string bytes;
  std::error_code unknown_size;
  if (const auto size = fs::file_size(path, unknown_size); !unknown_size) {
    check_size(size);
    bytes.reserve(size);
  }
  read_blocks(file.get(), [&](std::string_view block) {
    check_size(bytes.size() + block.size());
    bytes += block;
  });
  return bytes;
}

void save_file(const fs::path& path, std::string_view bytes) {
  stream_file(path, [&](const ByteSink& sink) { sink(bytes); });
}

void stream_file(const fs::path& path, const FileWriter& write) {
  const fs::path target = end_of_links(path);
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  if (const auto stream = stream_named(target)) {
    write_to(join_stream(*stream).get(), write);
  } else if (!fs::exists(old)) {
    replace_file(target, false, write);
  } else if (!fs::is_regular_file(old)) {
    write_to(open_file(path, "wb", "saved").get(), write);
  } else if (!may_write(target) ||
             (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    // The second test is for the administrator, whom the system would let through.
    throw InputError("cannot be saved: it is read-only");
  } else {
    replace_file(target, true, write);
  }
}

}  // namespace pathscope
