#include "render/window/keys.hpp"

#include <string_view>

#include "platform/host.hpp"

namespace pathscope {
namespace {

// From SDL_SCANCODE_A on. Spaces stand for keys that print nothing.
constexpr std::string_view kUsKeys = "abcdefghijklmnopqrstuvwxyz1234567890     -=[]\\ ;'`,./";

}  // namespace

SDL_Keysym for_shortcuts(SDL_Keysym key) {
  const auto place = static_cast<std::size_t>(key.scancode - SDL_SCANCODE_A);
  const char us_key = place < kUsKeys.size() ? kUsKeys[place] : ' ';
  const bool is_other_letter = key.sym > SDLK_DELETE && (key.sym & SDLK_SCANCODE_MASK) == 0;
  // A French keyboard has its minus in that row.
  const bool is_digit = us_key >= '0' && us_key <= '9' && key.sym != SDLK_MINUS;
  if (us_key != ' ' && (is_other_letter || is_digit || key.sym == SDLK_UNKNOWN))
    key.sym = static_cast<unsigned char>(us_key);
  // Some versions of Dear ImGui go by the place for Ctrl+A and the like.
  if (key.sym >= SDLK_a && key.sym <= SDLK_z)
    key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
  if ((key.mod & KMOD_GUI) != 0 && is_on_a_mac()) key.mod = (key.mod & ~KMOD_GUI) | KMOD_LCTRL;
  // Windows reports AltGr as both.
  if ((key.mod & KMOD_RALT) != 0) key.mod &= ~KMOD_LCTRL;
  return key;
}

}  // namespace pathscope
