#pragma once

#include <string>
#include <string_view>

namespace pathscope {

// A file that only the user can read, and that is removed at the end of the scope.
class TemporaryFile {
 public:
  TemporaryFile(const std::string& name, std::string_view bytes);
  TemporaryFile(const TemporaryFile&) = delete;
  ~TemporaryFile();

  const std::string& path() const { return path_; }
  // It holds nothing else, and is removed with all that is put into it.
  const std::string& folder() const { return folder_; }

 private:
  std::string folder_;
  std::string path_;
};

}  // namespace pathscope
