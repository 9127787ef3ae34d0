#pragma once

#include "widgets/widgets.hpp"

namespace pathscope {

// A field whose text takes effect as it is typed. While `check` throws an ExpressionError, `value`
// stays as it was and the mistake is underlined and named. True when `value` has changed.
bool expression_field(const Ui& ui, const std::string& name, std::string& value, const char* hint,
                      const std::function<void(const std::string&)>& check);

}  // namespace pathscope
