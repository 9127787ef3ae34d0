#pragma once

struct SDL_Window;

namespace pathscope {

// The picture of assets/pathscope.svg.
void set_window_icon(SDL_Window* window);

}  // namespace pathscope
