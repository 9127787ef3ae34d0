// Picks a file to open or a name to save under. Where the system has a dialog for that, this one
// only waits for it.
#pragma once

#include <filesystem>

#include "widgets/dialog_parts.hpp"

namespace pathscope {

class FileDialog {
 public:
  // With an `extension` the dialog saves, and adds it to a bare name. Without one it opens a file.
  void reset(const std::filesystem::path& suggestion, std::string extension = {});

  // Makes the dialog choose a folder: the one listed, or a typed subfolder, which need not exist.
  void reset_for_folder(const std::filesystem::path& shown, std::string name = {});

  // Returns the chosen path, "" if the user cancels, and nullopt while the dialog stays open.
  std::optional<std::string> show(const Ui& ui, const std::string& heading);

 private:
  struct Entry {
    bool is_file;
    std::string name;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };

  bool saving() const { return !extension_.empty(); }
  void enter(const std::filesystem::path& folder);
  bool listing(const Ui& ui);
  bool show_folder(const Ui& ui);
  std::optional<std::string> ask_the_system(const Ui& ui, const std::string& heading);
  std::optional<std::string> accept();

  std::filesystem::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string extension_;
  std::string problem_;
  std::string to_replace_;  // the existing file that the user has been warned about
  FirstFocus focus_;
  bool has_asked_the_system_ = false;
  bool wants_folder_ = false;
};

}  // namespace pathscope
