#include "world/traces/program_notes.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace pathscope {

std::vector<std::string> source_lines(const std::string& source) {
  std::vector<std::string> lines;
  boost::split(lines, boost::trim_right_copy(boost::replace_all_copy(source, "\t", "    ")),
               boost::is_any_of("\n"));
  return lines;
}

}  // namespace pathscope
