// Makes keys mean the same on every layout of the keyboard.
#pragma once

#include <SDL_keyboard.h>

namespace pathscope {

// Translates a key for matching shortcuts. A key with a Latin letter keeps that letter. Keys with
// other letters, and the row of digits, mean what that position means on a US keyboard. On a Mac,
// Cmd becomes Ctrl.
SDL_Keysym for_shortcuts(SDL_Keysym key);

}  // namespace pathscope
