// Makes keys mean the same on every layout of the keyboard.
#pragma once

#include <SDL_keyboard.h>

namespace pathscope {

// A Latin letter is what is printed on its key. Any other letter, and the row of digits, go by
// their place on a US keyboard. On a Mac, Cmd becomes Ctrl.
SDL_Keysym for_shortcuts(SDL_Keysym key);

}  // namespace pathscope
