// Runs Python: the system's on a desktop, and the page's own in a browser.
#pragma once

#include "platform/programs/child_process.hpp"

namespace pathscope {

struct PythonModule {
  const char* name;  // without ".py"
  const char* text;
};

struct PythonRequest {
  std::string interpreter;  // empty for the usual one. A browser has only its own.
  // The files of the package "pathscope_observer", which is run as by "python -m". They must be the
  // same in every request.
  std::vector<PythonModule> package;
  std::string input;   // its standard input
  std::string folder;  // holds files that it may read. A browser copies them to the same path.
  double seconds;      // the time limit, after which it is stopped with its children
};

// A sentence on why Python cannot run here. Empty if it may.
std::string why_no_python();

// Like run_child(), and `output` receives all of its standard output.
ChildEnd run_python(const PythonRequest& request, std::string& output, std::string& errors,
                    Progress* progress);

}  // namespace pathscope
