// What differs between the systems that the program runs on. The folders posix/, windows/ and web/
// each implement this header, and the others that have no .cpp file beside them. desktop/ holds
// what posix/ and windows/ share.
#pragma once

#include <functional>
#include <string>

#include <glm/vec2.hpp>

namespace pathscope {

// Call it first. Makes the standard streams carry UTF-8 and binary data unchanged.
void prepare_streams();

// Shows why the window did not open, on systems where the user cannot see standard error.
void show_failure_to_start(const std::string& cause);

// On a Mac, shortcuts use Cmd in place of Ctrl.
bool is_on_a_mac();

// What the main loop does after a tick: wait for an event, wait for the next frame, go on, or end.
enum class Pace { Rest, NextFrame, AtOnce, Quit };

struct MainLoop {
  std::function<Pace()> tick;
  std::function<void()> keep_work;  // saves work when the program may be closed unasked
};

// Runs until a tick returns Quit. In a browser it returns at once, and the page runs the loop.
void run_main_loop(MainLoop loop);

// Tells the input method (IME) where the text caret is, so that it shows its choices below it.
void follow_caret(bool is_typing, glm::ivec2 caret, int line_height);

}  // namespace pathscope
