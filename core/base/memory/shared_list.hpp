// A list that only grows, and whose copies share its items.
#pragma once

#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>
#include <vector>

namespace pathscope {

// Items lie in chunks that never move. So one thread can go on appending while others read copies
// that were made before, and a long list never needs the doubled memory of a growing vector.
template <class Item>
class SharedList {
 public:
  SharedList() = default;
  SharedList(const SharedList& other) : chunks_(other.chunks_), size_(other.size_) {}
  SharedList(SharedList&& other) noexcept { swap(other); }
  ~SharedList() = default;
  SharedList& operator=(SharedList other) noexcept {
    swap(other);
    return *this;
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const Item& operator[](std::size_t index) const {
    return chunks_[index / kChunk][index % kChunk];
  }

  // How many items are below `value`. The list must be sorted.
  std::size_t count_below(const Item& value) const {
    const auto indices = std::views::iota(std::size_t{0}, size_);
    return std::ranges::partition_point(indices,
                                        [&](std::size_t index) { return (*this)[index] < value; }) -
           indices.begin();
  }

  void push_back(const Item& item) {
    if (next_ == end_) [[unlikely]]
      take_chunk();
    *next_++ = item;
    ++size_;
  }

  // Copies may still read the items that are dropped, so those are never written over.
  void shorten(std::size_t size) {
    size_ = size;
    chunks_.resize((size + kChunk - 1) / kChunk);
    next_ = end_ = nullptr;
  }

 private:
  static constexpr std::size_t kChunk = 1 << 12;

  // A chunk that is partly filled belongs to another list, and is copied.
  [[gnu::noinline]] void take_chunk() {
    std::shared_ptr<Item[]> chunk(new Item[kChunk]);
    next_ = chunk.get();
    end_ = next_ + kChunk;
    if (size_ % kChunk != 0) {
      next_ = std::copy_n(chunks_.back().get(), size_ % kChunk, next_);
      chunks_.pop_back();
    }
    chunks_.push_back(std::move(chunk));
  }

  void swap(SharedList& other) noexcept {
    chunks_.swap(other.chunks_);
    std::swap(size_, other.size_);
    std::swap(next_, other.next_);
    std::swap(end_, other.end_);
  }

  std::vector<std::shared_ptr<Item[]>> chunks_;
  std::size_t size_ = 0;
  Item* next_ = nullptr;  // next_ to end_ is the free space that only this list may write to
  Item* end_ = nullptr;
};

}  // namespace pathscope
