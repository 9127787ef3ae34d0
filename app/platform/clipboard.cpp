#include "platform/clipboard.hpp"

#include <memory>

#include <SDL.h>

#include "base/error.hpp"
#include "platform/web_page.hpp"

namespace pathscope {

std::string clipboard_text() {
  const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

bool try_to_copy(const std::string& text) {
  return SDL_SetClipboardText(text.c_str()) == 0 && share_clipboard(text);
}

void set_clipboard_text(const std::string& text) {
  if (!try_to_copy(text))
    throw InputError("Nothing was copied, as that was not allowed. Try it again.");
}

}  // namespace pathscope
