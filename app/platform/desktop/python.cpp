#include "platform/programs/python.hpp"

#include <filesystem>
#include <fstream>

#include "base/error.hpp"
#include "io/files.hpp"
#include "platform/temporary_file.hpp"

namespace pathscope {
namespace {

#ifdef _WIN32
constexpr const char* kUsualPython = "python";
#else
constexpr const char* kUsualPython = "python3";
#endif

// The package is written once and kept, so that Python need not compile it for every run.
class InstalledPackage {
 public:
  explicit InstalledPackage(const std::vector<PythonModule>& modules) {
    const auto folder = std::filesystem::path(starter_.folder()) / "pathscope_observer";
    std::filesystem::create_directory(folder);
    for (const auto& [name, text] : modules)
      std::ofstream(folder / (std::string(name) + ".py"), std::ios::binary) << text;
  }
  const std::string& starter() const { return starter_.path(); }

 private:
  TemporaryFile starter_{"start.py", "import pathscope_observer.__main__\n"};
};

}  // namespace

std::string why_no_python() {
  return "";
}

ChildEnd run_python(const PythonRequest& request, std::string& output, std::string& errors,
                    Progress* progress) {
  static const InstalledPackage package(request.package);
  const TemporaryFile input("input.json", request.input);
  return run_child(
      {{request.interpreter.empty() ? kUsualPython : request.interpreter, package.starter()},
       input.path(),
       request.seconds,
       [&](std::string_view bytes) {
         output += bytes;
         if (output.size() > kLargestFile) throw InputError("It prints without end.");
       }},
      errors, progress);
}

}  // namespace pathscope
