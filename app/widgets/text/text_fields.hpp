// Controls in which the user types.
#pragma once

#include <string>
#include <string_view>

#include "widgets/widgets.hpp"

namespace pathscope {

std::string as_editable(std::string_view text);
// Repeats on `text` the edit that turned `shown` into `edited`. `shown` has one letter for each
// letter of `text`. `cursor` is the byte offset in `edited` just after the inserted text, or 0 if
// unknown.
std::string with_edit(std::string_view text, std::string_view shown, std::string_view edited,
                      std::size_t cursor = 0);

// The field spans the panel and is `lines` lines high. Enter begins a new paragraph.
void text_box(const Ui& ui, const std::string& name, std::string& value, int lines);

// Like text_box(), for a program: its lines are not wrapped.
void code_box(const Ui& ui, const std::string& name, std::string& value);

// A field whose text takes effect as it is typed. While `check` throws an ExpressionError, `value`
// stays as it was and the mistake is underlined and named. True when `value` has changed.
bool expression_field(const Ui& ui, const std::string& name, std::string& value, const char* hint,
                      const std::function<void(const std::string&)>& check);

}  // namespace pathscope
