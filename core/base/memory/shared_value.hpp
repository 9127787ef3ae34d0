// A large value that copies of its owner share. Two are equal if their contents are.
#pragma once

#include <memory>

namespace pathscope {

template <class Value>
struct SharedValue : std::shared_ptr<const Value> {
  friend bool operator==(const SharedValue& a, const SharedValue& b) {
    return a.get() == b.get() || (a && b && *a == *b);
  }
};

template <class Value>
SharedValue<Value> share(Value value) {
  return {std::make_shared<const Value>(std::move(value))};
}

}  // namespace pathscope
