// What a running program prints, read as it comes.
#pragma once

#include "io/traces/trace_reader.hpp"

namespace pathscope {

class ProgramOutput {
 public:
  // Throws InputError for a broken event, and for more than can be held.
  void take(std::string_view bytes);

  // The trace so far, or nothing before the first event.
  std::optional<CellTrace> so_far() const;
  // Call when the program has ended. If it printed neither events nor a path, it found no path.
  CellTrace whole();

 private:
  void take_line(std::string_view text);

  TraceReader reader_;
  std::string unread_;
  std::size_t bytes_ = 0;
  int lines_ = 0;
  bool is_document_ = false;  // the output is one JSON or YAML document, read at the end
};

}  // namespace pathscope
