// The page that the program runs in, if it runs in a browser.
#pragma once

#include <string>
#include <string_view>

namespace pathscope {

bool is_in_browser();

// Without its fragment. Both are empty outside a browser.
std::string page_address();
// The whole program as one HTML file, which opens this scene or lesson.
std::string page_holding(std::string_view file);

// A browser's files are its own, so one that was saved goes to the user as a download.
void hand_to_user(const std::string& path);

// The user has never seen the folders that it keeps them in, so messages leave those out.
std::string without_inner_folders(std::string message);
// SDL's clipboard is its own too. False if the browser has not allowed the copy.
bool share_clipboard(const std::string& text);
// Whether SDL's clipboard holds what the system's does. If not, the page asks the browser for that,
// and then presses the keys for pasting.
bool fetch_clipboard(bool as_new_scene);

}  // namespace pathscope
