// The system's own dialog for choosing a file. SDL 2 has none.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace pathscope {

bool has_file_chooser(bool for_saving);

// Opens a dialog for saving if `extension` is given, and otherwise one for opening. It may return
// before the user has answered.
void open_file_chooser(const std::string& title, const std::filesystem::path& suggestion,
                       const std::string& extension);

// The chosen path, or an empty string if the user cancelled. Each answer is returned once, and
// nullopt means that there is none yet.
std::optional<std::string> take_chosen_file();

}  // namespace pathscope
