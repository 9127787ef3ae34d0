#include "io/files.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>

#include <fmt/format.h>

#include "base/error.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pathscope {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_with_errno(const char* verb) {
  throw InputError(fmt::format("cannot be {}: {}", verb, std::generic_category().message(errno)));
}

int force_to_disk(std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file));
#else
  return fsync(fileno(file));
#endif
}

void write_whole(const fs::path& path, std::string_view bytes, bool durable) {
  const File file(std::fopen(path.string().c_str(), "wb"));
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0 || (durable && force_to_disk(file.get()) != 0)) {
    fail_with_errno("saved");
  }
}

}  // namespace

std::string read_file(const fs::path& path) {
  // The largest map, at four bytes a cell.
  constexpr std::size_t kLargest = std::size_t{256} << 20;
  const auto check_size = [](std::size_t size) {
    if (size > kLargest) throw InputError("is too large: the limit is 256 MiB");
  };
  const File file(std::fopen(path.string().c_str(), "rb"));
  if (!file) fail_with_errno("read");
  std::string bytes;
  std::error_code unknown_size;
  if (const auto size = fs::file_size(path, unknown_size); !unknown_size) {
    check_size(size);
    bytes.reserve(size);
  }
  std::string block(std::size_t{1} << 16, 0);
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) fail_with_errno("read");
    check_size(bytes.size() + count);
    bytes.append(block, 0, count);
  }
  return bytes;
}

void save_file(const fs::path& path, std::string_view bytes) {
  std::error_code error;
  const fs::file_status old = fs::status(path, error);
  // A device or a pipe must not be renamed over.
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    write_whole(path, bytes, false);
    return;
  }
  if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
    throw InputError("cannot be saved: it is read-only");
  }
  // Through a link, the file that it points to is replaced.
  const fs::path target = fs::exists(old) ? fs::canonical(path, error) : path;
  const fs::path draft =
      target.parent_path() / fmt::format(".pathscope-{:08x}", std::random_device()());
  try {
    write_whole(draft, bytes, true);
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    fs::rename(draft, target, error);
    if (error) throw InputError("cannot be saved: " + error.message());
  } catch (const InputError&) {
    fs::remove(draft, error);
    throw;
  }
}

}  // namespace pathscope
