// What a panel can ask the rest of the program to do.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "io/contents.hpp"

namespace pathscope {

class Progress;

// How a button or a menu item should show an action in this frame.
struct ActionLook {
  std::string label;
  std::string shortcut;  // the first, if it has several
  std::string refusal;   // why it cannot run, or empty if it can
  bool checked = false;
};

// Makes a file's contents. It runs as a background job.
using FileMaker = std::function<Contents(Progress&)>;

class Commands {
 public:
  virtual ~Commands() = default;

  virtual ActionLook look_of(std::string_view action) = 0;
  virtual void perform(std::string_view action) = 0;
  // Opens the settings, and leads to the one with this key.
  virtual void show_setting(std::string_view key) = 0;
  // Puts `text` on the clipboard, and tells the user `news`.
  virtual void copy(const std::string& text, std::string news) = 0;
  // Asks the user where to save a file, suggesting `name`, and then writes what `make` returns.
  virtual void offer_file(std::string name, FileMaker make) = 0;
};

}  // namespace pathscope
