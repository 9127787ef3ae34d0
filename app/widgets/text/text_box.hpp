// A field for several paragraphs, which wraps its lines.
#pragma once

#include "widgets/widgets.hpp"

namespace pathscope {

// The field spans the panel and is `lines` lines high. Enter begins a new paragraph.
void text_box(const Ui& ui, const std::string& name, std::string& value, int lines);

}  // namespace pathscope
