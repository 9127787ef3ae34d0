#include "document/recovery.hpp"

#include <fstream>
#include <random>

#include <boost/interprocess/sync/file_lock.hpp>
#include <fmt/format.h>

#include "io/files.hpp"

namespace pathscope {
namespace fs = std::filesystem;
namespace {

fs::path lock_beside(fs::path file) {
  return file.replace_extension(".lock");
}

}  // namespace

struct Recovery::Lock {
  explicit Lock(const fs::path& file) {
    try {
      lock = boost::interprocess::file_lock(lock_beside(file).string().c_str());
      held_elsewhere = !lock.try_lock();
    } catch (const boost::interprocess::interprocess_exception&) {
      // Where there are no locks, it is safer to offer work that is still open than to hide any.
      held_elsewhere = false;
    }
  }

  boost::interprocess::file_lock lock;
  bool held_elsewhere = false;
};

Recovery::Recovery(Executor& executor, fs::path folder)
    : file_(std::move(folder)), writing_(executor, OnFailure::OwnerShows) {
  std::error_code ignored;
  fs::create_directories(file_, ignored);
  file_ /= fmt::format("{:08x}.json", std::random_device()());
  std::ofstream(lock_beside(file_)).close();
  lock_ = std::make_unique<Lock>(file_);
}

Recovery::~Recovery() {
  writing_.wait();
  lock_.reset();
  std::error_code ignored;
  fs::remove(lock_beside(file_), ignored);
}

bool Recovery::is_writing() {
  // A huge map is written less often, so that this never takes much of the machine.
  if (const auto seconds = writing_.take_if_done()) rest_ = std::max(1.0, 10 * *seconds);
  if (const auto cause = writing_.take_failure())
    failure_ =
        fmt::format("No copy of the unsaved work is being kept: {} {}", file_.string(), *cause);
  return writing_.busy();
}

void Recovery::keep(std::function<Json()> contents) {
  since_write_ = {};
  writing_.start(
      [file = file_, contents = std::move(contents)](Progress&) {
        const Stopwatch stopwatch;
        save_file(file, contents().dump());
        return stopwatch.seconds();
      },
      JobKind::Urgent);
}

void Recovery::clear() {
  writing_.wait();
  std::error_code ignored;
  fs::remove(file_, ignored);
}

std::vector<fs::path> Recovery::abandoned() const {
  std::vector<fs::path> files;
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(file_.parent_path(), error)) {
    const fs::path& path = entry.path();
    const bool stale_lock = path.extension() == ".lock" &&
                            !fs::exists(fs::path(path).replace_extension(".json"), error);
    if (path.stem() == file_.stem() || (path.extension() != ".json" && !stale_lock) ||
        Lock(path).held_elsewhere)
      continue;
    if (stale_lock) {
      fs::remove(path, error);
    } else {
      files.push_back(path);
    }
  }
  std::ranges::sort(files, std::greater(),
                    [&](const fs::path& file) { return fs::last_write_time(file, error); });
  return files;
}

void Recovery::adopt(const fs::path& file) {
  writing_.wait();
  std::error_code ignored;
  fs::rename(file, file_, ignored);
  fs::remove(lock_beside(file), ignored);
}

void Recovery::discard(const fs::path& file) {
  std::error_code ignored;
  fs::remove(file, ignored);
  fs::remove(lock_beside(file), ignored);
}

}  // namespace pathscope
