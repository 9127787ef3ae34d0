#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>

namespace pathscope {

// A fixed array that starts as zeros. The system hands out large zeroed blocks page by page, so a
// short search on a huge map pays only for the part that it touches.
template <class T>
class ZeroedArray {
  static_assert(std::is_trivial_v<T>);

 public:
  ZeroedArray() = default;
  explicit ZeroedArray(std::size_t size)
      : items_(static_cast<T*>(std::calloc(size + 1, sizeof(T)))), size_(size) {
    if (!items_) throw std::bad_alloc();
  }

  T& operator[](std::size_t index) { return items_.get()[index]; }
  const T& operator[](std::size_t index) const { return items_.get()[index]; }
  T* data() { return items_.get(); }
  std::size_t size() const { return size_; }

  // Keeps the items, and at least doubles, so that growing one by one stays cheap.
  void grow_to(std::size_t size) {
    if (size <= size_) return;
    ZeroedArray larger(std::max(size, 2 * size_));
    std::copy_n(items_.get(), size_, larger.data());
    *this = std::move(larger);
  }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };
  std::unique_ptr<T, Free> items_;
  std::size_t size_ = 0;
};

}  // namespace pathscope
