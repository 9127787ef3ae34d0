#include "io/traces/program_output.hpp"

#include <boost/locale/encoding_utf.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/files.hpp"
#include "io/load.hpp"
#include "io/traces/graphs/graph_traces.hpp"

namespace pathscope {
namespace {

bool begins_a_document(std::string_view line) {
  return line == "{" || line == "[" || line.starts_with("[{\"") || line.starts_with("version:") ||
         line == "events:" || (line.starts_with('{') && contains(line, "\"events\""));
}

Trace trace_in_document(const std::string& text, const std::optional<Scene>& graph) {
  // A program prints in its console's encoding, which must not count against its search.
  const Loaded loaded = load_trace(boost::locale::conv::utf_to_utf<char>(text), "", graph);
  const Trace& trace = loaded.scene.pane().trace;
  if (!graph && !trace.of_cells)
    throw InputError("is a trace of a graph, whose nodes are not the map's cells");
  return trace;
}

}  // namespace

ProgramOutput::ProgramOutput(Scene asked)
    : asked_(std::move(asked)),
      is_of_cells_(can_take(kTakesMaps, asked_.world())),
      reader_(is_of_cells_ ? TraceReader::Nodes::AreCells : TraceReader::Nodes::GoByIds) {}

void ProgramOutput::take(std::string_view bytes) {
  // Events that change nothing, such as closings, do not count against the reader's own limit.
  constexpr int kMostLines = 2 * kMostTraceEvents;
  bytes_ += bytes.size();
  if (bytes_ > kLargestFile || lines_ > kMostLines) throw InputError("it prints without end");
  unread_ += bytes;
  std::size_t done = 0;
  for (auto end = unread_.find('\n', unread_.size() - bytes.size()); end != std::string::npos;
       end = unread_.find('\n', done)) {
    const std::string_view line = trim(std::string_view(unread_).substr(done, end - done));
    is_document_ |= lines_ == 0 && begins_a_document(line);
    if (is_document_) return;
    take_line(line);
    done = end + 1;
  }
  unread_.erase(0, done);
}

void ProgramOutput::take_line(std::string_view text) {
  ++lines_;
  try {
    if (!text.empty()) reader_.take_line({text, lines_});
  } catch (const InputError& error) {
    throw error.in_file("its output");
  }
}

Trace ProgramOutput::trace_of(const TraceReader& reader) const {
  if (is_of_cells_) return {share(reader.search())};
  std::vector<std::string> notes;
  return playing_graph_trace(reader, &asked_, {}, notes).pane().trace;
}

bool ProgramOutput::has_answer() const {
  return is_of_cells_ ? reader_.has_search()
                      : reader_.has_events() || printed_route(reader_.other_lines(), asked_);
}

std::optional<Trace> ProgramOutput::so_far() const {
  return reader_.has_events() ? std::optional(trace_of(reader_)) : std::nullopt;
}

Trace ProgramOutput::whole() {
  if (is_document_ || (lines_ == 0 && begins_a_document(trim(unread_))))
    return naming_file("its output", [&] {
      return trace_in_document(unread_, is_of_cells_ ? std::nullopt : std::optional(asked_));
    });
  take_line(trim(unread_));
  const auto& lines = reader_.other_lines();
  // Of all that it has printed, the longest line is the likeliest to be its path.
  const std::string unread =
      has_answer() || lines.empty() ? "" : std::ranges::max(lines, {}, &std::string::size);
  if (!has_answer()) reader_.take_line({"no path"});
  reader_.take_end();
  Trace trace = trace_of(reader_);
  if (!unread.empty()) trace.program = share(ProgramNotes{.unread = shortened(unread, 200)});
  return trace;
}

}  // namespace pathscope
