// Scenes that travel with the program's web page: in its address, after #scene=, which a browser
// never sends anywhere, or inside the page itself.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pathscope {

// The address of `page` with the scene in it. Throws InputError if that is too long to share.
std::string link_to(std::string_view page, std::string_view scene_json);

// The scene's JSON, or nothing if the text is no such link. Throws InputError for a damaged link.
std::optional<std::string> scene_in_link(std::string_view text);

// The scene or lesson of "Save as a web page". Nothing if the text is not the program's page.
std::optional<std::string> file_in_page(std::string_view text);

}  // namespace pathscope
