#include "world/pane_settings.hpp"

namespace pathscope {

std::string PaneSettings::method() const {
  if (source == PaneSource::Trace) return trace.of_names ? kGraphTraceId : kTraceId;
  return source == PaneSource::Program ? kProgramId : algorithm;
}

void PaneSettings::choose(const std::string& method) {
  source = method == kTraceId || method == kGraphTraceId ? PaneSource::Trace
           : method == kProgramId                        ? PaneSource::Program
                                                         : PaneSource::Algorithm;
  algorithm = source == PaneSource::Algorithm ? method : SearchSettings().algorithm;
}

bool PaneSettings::lacks_its_world() const {
  return source == PaneSource::Trace && ((trace.of_cells && !trace.of_cells->has_map) ||
                                         (trace.of_names && !trace.of_names->has_graph));
}

std::vector<PaneSettings> PaneSettings::other_sources() const {
  std::vector<PaneSettings> others(trace == Trace() ? 1 : 2, *this);
  others.back().choose(kTraceId);
  others.front().choose(kProgramId);
  return others;
}

PaneSettings PaneSettings::without_trace() const {
  PaneSettings plain = *this;
  plain.trace = {};
  if (source == PaneSource::Trace) plain.source = PaneSource::Algorithm;
  return plain;
}

}  // namespace pathscope
