#include "shell/dialogs/file_dialog.hpp"

#include <utility>

#include "base/text.hpp"
#include "platform/file_chooser.hpp"
#include "platform/web_page.hpp"
#include "widgets/icons.hpp"

namespace pathscope {

namespace fs = std::filesystem;

namespace {

// The dot in "week.3" or "Dr. Who" does not begin an extension. A download must always end in
// `own`, because only its name tells the system its type.
bool lacks_extension(const fs::path& path, const std::string& own) {
  constexpr std::size_t kLongest = 5;
  const std::string typed = lower_case(path.extension().string());
  return is_in_browser()
             ? typed != own
             : typed.size() < 2 || typed.size() > kLongest ||
                   typed.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1) != std::string::npos;
}

}  // namespace

void FileDialog::reset(const fs::path& suggestion, std::string extension) {
  *this = {};
  extension_ = std::move(extension);
  std::error_code error;
  const fs::path folder = suggestion.parent_path();
  enter(fs::is_directory(folder, error) ? folder : fs::current_path(error));
  if (saving()) name_ = fs::path(suggestion).replace_extension(extension_).filename().string();
}

void FileDialog::reset_for_folder(const fs::path& shown, std::string name) {
  reset(shown / "");
  wants_folder_ = true;
  name_ = std::move(name);
}

void FileDialog::enter(const fs::path& folder) {
  std::error_code error;
  folder_ = fs::weakly_canonical(fs::absolute(folder, error), error);
  entries_.clear();
  for (fs::directory_iterator entry(folder_, error), end; !error && entry != end;
       entry.increment(error)) {
    std::error_code unknown;
    const std::string name = entry->path().filename().string();
    if (!name.starts_with('.')) entries_.push_back({!entry->is_directory(unknown), name});
  }
  problem_ = error ? "This folder cannot be read: " + error.message() : "";
  std::ranges::sort(entries_, {}, [](const Entry& entry) {
    return Entry{entry.is_file, lower_case(entry.name)};
  });
  focus_.ask();
}

// True when a file is double-clicked.
bool FileDialog::listing(const Ui& ui) {
  bool accepted = false;
  std::optional<fs::path> next_folder;
  ImGui::PushID(folder_.string().c_str());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(6, ui.for_fingers ? 18 : 6));
  ImGui::BeginChild("entries", {0, std::min(ui.px(290), ui.display.size().y - ui.px(260))}, true);
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(entries_.size()));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      const Entry& entry = entries_[index];
      const Vec at = ImGui::GetCursorScreenPos();
      ImGui::PushID(index);
      if (ImGui::Selectable("##entry", entry.name == name_,
                            ImGuiSelectableFlags_AllowDoubleClick)) {
        if (entry.is_file) name_ = entry.name;
        if (!entry.is_file && !ImGui::IsMouseDoubleClicked(0)) next_folder = folder_ / entry.name;
        accepted = entry.is_file && ImGui::IsMouseDoubleClicked(0);
      }
      ImGui::PopID();
      ui.mark(entry.name);
      draw_icon(ui.canvas, entry.is_file ? "file" : "folder", at + ui.px(8, 8), ui.px(14),
                entry.is_file ? ui.theme.muted : ui.theme.accent);
      ui.canvas.text(at + ui.px(24, 0), entry.name, {ui.px(kBodyType), ui.theme.text});
    }
  }
  ImGui::EndChild();
  ImGui::PopStyleVar();
  ImGui::PopID();
  if (next_folder) enter(*next_folder);
  return accepted;
}

std::optional<std::string> FileDialog::accept() {
  // Downloads have no folders.
  if (is_in_browser()) std::ranges::replace(name_, '/', '-');
  const char* home = std::getenv("HOME");
  fs::path path = name_.starts_with("~/") && home != nullptr ? fs::path(home) / name_.substr(2)
                                                             : folder_ / name_;
  std::error_code error;
  focus_.ask();
  if (wants_folder_)
    return (name_.empty()                      ? folder_
            : fs::is_regular_file(path, error) ? path.parent_path()
                                               : path)
        .string();
  if (fs::is_directory(path, error)) {
    enter(path);
    name_.clear();
    return std::nullopt;
  }
  if (saving() && lacks_extension(path, extension_)) path += extension_;
  // A browser gives each download a name of its own.
  if (saving() && !is_in_browser() && fs::exists(path, error) &&
      std::exchange(to_replace_, path.string()) != path.string()) {
    problem_ = path.filename().string() + " exists. Save again to replace it.";
    return std::nullopt;
  }
  return path.string();
}

std::optional<std::string> FileDialog::ask_the_system(const Ui& ui, const std::string& heading) {
  note(ui, is_in_browser()
               ? "If a file needs others, as a ROS map needs its picture, choose them all together."
               : "Choose the file in the system's dialog.");
  const Reply pressed = dialog_buttons(ui, {{Reply::Cancel, "Cancel"}, {Reply::Accept, "Choose…"}});
  if (!std::exchange(has_asked_the_system_, true) || pressed == Reply::Accept)
    open_file_chooser(heading, folder_ / name_, extension_);
  return pressed == Reply::Cancel ? "" : take_chosen_file();
}

// True when a file is double-clicked.
bool FileDialog::show_folder(const Ui& ui) {
  if (icon_button(ui, "line-back")) enter(folder_.parent_path());
  tooltip(ui, "Up one folder");
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text(ui, folder_.string(), ui.theme.muted);
  return listing(ui);
}

std::optional<std::string> FileDialog::show(const Ui& ui, const std::string& heading) {
  title(ui, heading, ui.theme.text);
  if (!wants_folder_ && has_file_chooser(saving())) return ask_the_system(ui, heading);
  if (is_in_browser()) note(ui, "It goes to your downloads.");
  const bool double_clicked = !is_in_browser() && show_folder(ui);
  row_label(ui, "Name");
  focus_.give_to_next_item();
  if (text_field(ui, "Name", name_,
                 is_in_browser() ? ""
                 : wants_folder_ ? "Leave it empty to choose this folder"
                                 : "A name, or a whole path",
                 ImGuiInputTextFlags_AutoSelectAll))
    problem_.clear();
  if (!problem_.empty()) text(ui, problem_, ui.theme.warning);
  const Reply pressed = dialog_buttons(ui,
                                       {{Reply::Cancel, "Cancel"},
                                        {Reply::Accept, wants_folder_ ? "Choose"
                                                        : saving()    ? "Save"
                                                                      : "Open"}},
                                       wants_folder_ || !name_.empty());
  if (pressed == Reply::Cancel) return "";
  return double_clicked || pressed != Reply::None ? accept() : std::nullopt;
}

}  // namespace pathscope
