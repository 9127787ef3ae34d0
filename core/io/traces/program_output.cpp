#include "io/traces/program_output.hpp"

#include <boost/locale/encoding_utf.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/files.hpp"
#include "io/load.hpp"

namespace pathscope {
namespace {

bool begins_a_document(std::string_view line) {
  return line == "{" || line == "[" || line.starts_with("[{\"") || line.starts_with("version:") ||
         line == "events:" || (line.starts_with('{') && contains(line, "\"events\""));
}

CellTrace trace_in_document(const std::string& text) {
  // A program prints in its console's encoding, which must not count against its search.
  const Loaded loaded = load_trace(boost::locale::conv::utf_to_utf<char>(text), "", {});
  const auto& trace = loaded.scene.pane().trace.of_cells;
  if (!trace) throw InputError("is a trace of a graph, whose nodes are not the map's cells");
  return *trace;
}

}  // namespace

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

std::optional<CellTrace> ProgramOutput::so_far() const {
  return reader_.has_events() ? std::optional(reader_.search()) : std::nullopt;
}

CellTrace ProgramOutput::whole() {
  if (is_document_ || (lines_ == 0 && begins_a_document(trim(unread_))))
    return naming_file("its output", [&] { return trace_in_document(unread_); });
  take_line(trim(unread_));
  if (!reader_.has_search()) reader_.take_line({"no path"});
  CellTrace search = reader_.search();
  search.ends = true;
  return search;
}

}  // namespace pathscope
