// The page that the program runs in, if it runs in a browser.
#pragma once

#include <string>
#include <string_view>

namespace pathscope {

bool is_in_browser();
// Whether the page is mainly used with fingers.
bool is_on_touch_screen();

// The page's URL without its fragment. Empty outside a browser.
std::string page_address();
// The whole program as one HTML file that opens `file`, the contents of a scene or a lesson. Empty
// outside a browser.
std::string page_holding(std::string_view file);

// In a browser, files are saved in a virtual file system, so this offers one as a download.
void hand_to_user(const std::string& path);

// Removes the virtual file system's folders from a message, as the user has never seen them.
std::string without_inner_folders(std::string message);
// In a browser SDL's clipboard is private, so this copies text to the system's. False if the
// browser has not allowed the copy.
bool share_clipboard(const std::string& text);
// Whether SDL's clipboard holds the system's text. If not, the page asks the browser for the text,
// and then sends the keys for pasting.
bool fetch_clipboard(bool as_new_scene);

}  // namespace pathscope
