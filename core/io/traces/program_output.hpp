// What a running program prints, read as it comes.
#pragma once

#include "io/traces/trace_reader.hpp"

namespace pathscope {

class ProgramOutput {
 public:
  // Throws InputError for a broken event, and for more than can be held.
  void take(std::string_view bytes);

  // Nothing before the first event.
  std::optional<CellTrace> so_far() const;
  // A program that has printed neither events nor a path has found none.
  CellTrace whole();

 private:
  void take_line(std::string_view text);

  TraceReader reader_;
  std::string unread_;
  std::size_t bytes_ = 0;
  int lines_ = 0;
  bool is_document_ = false;  // one of JSON or YAML, which can be read only as a whole
};

}  // namespace pathscope
