// What a running program prints, read as it comes.
#pragma once

#include "io/traces/trace_reader.hpp"

namespace pathscope {

class ProgramOutput {
 public:
  // `asked` is the map or the graph that the program was given.
  explicit ProgramOutput(Scene asked);

  // Throws InputError for a broken event, and for more than can be held.
  void take(std::string_view bytes);
  int expansions() const { return reader_.expansions(); }
  // Whether it holds nearly as many events as a trace can.
  bool is_nearly_full() const {
    return reader_.events_so_far().events.size() > kMostTraceEvents - 10'000;
  }

  // The trace so far, or nothing before the first event.
  std::optional<Trace> so_far() const;
  // Call when the program has ended. If it printed nothing, it found no path.
  Trace whole();

 private:
  void take_line(std::string_view text);
  Trace trace_of(const TraceReader& reader) const;
  bool has_answer() const;

  Scene asked_;
  bool is_of_cells_;
  TraceReader reader_;
  std::string unread_;
  std::size_t bytes_ = 0;
  int lines_ = 0;
  bool is_document_ = false;  // the output is one JSON or YAML document, read at the end
};

}  // namespace pathscope
