// Opening, saving and exporting, with the questions that go with them.
#pragma once

#include "document/document.hpp"
#include "platform/jobs/job.hpp"
#include "teaching/lessons/lesson.hpp"
#include "views/search/traces/program.hpp"
#include "widgets/commands.hpp"

namespace pathscope {

class Model;
struct Export;

struct OpenedFile {
  Loaded loaded;
  std::string source;
  std::optional<Lesson> lesson = {};
  bool is_pasted = false;        // it is to be pasted into the open scene
  std::string pasted_text = {};  // the clipboard's text, if pasted as a new scene
};

class FileJobs {
 public:
  FileJobs(Model& model, Executor& executor)
      : model_(model),
        opening_(executor),
        opening_table_(executor),
        opening_underlay_(executor),
        saving_(executor),
        exporting_(executor) {}

  // Once a frame: acts on the jobs that are done.
  void follow();
  bool writing() const { return saving_.busy() || exporting_.busy(); }
  bool busy() const {
    return opening_.busy() || opening_table_.busy() || opening_underlay_.busy() || writing();
  }
  // The running job that the user may cancel, or null.
  JobStatus* job() { return first_busy({{"Opening", &opening_}, {"Exporting", &exporting_}}); }

  // A bad file gives an error, and leaves the document as it is.
  void open(const std::string& name, const LoadOptions& options = {.ask = Ask::IfNeeded});
  // Like open(), but of a Python program it reads only the maze or graph that it holds.
  void open_as_data(const std::string& name, const LoadOptions& options = {.ask = Ask::IfNeeded});
  // Asks about the symbols or the columns of the open file, or of the text that was pasted.
  void read_another_way();
  void open_map_of_trace(const std::string& name);
  // Reads a table of h values, or runs a Python function for them. That becomes the active pane's
  // heuristic.
  void open_table(const std::string& name);
  // Both put a picture under the open map. `picture` is called in a job.
  void open_underlay(const std::string& name);
  // Stops reading a table or an underlay, which was meant for the scene that is being replaced.
  void cancel_additions() {
    opening_table_.cancel();
    opening_underlay_.cancel();
  }
  void lay_under(std::function<Picture()> picture);

  // Shows the file, after any dialogs about how to read it and about unsaved work.
  void take_opened(OpenedFile opened);
  // For a file whose dialog was answered: arranges its world in a job, then calls take_opened().
  void take_answered(OpenedFile opened);
  // The file that the open Grid or Columns dialog asks about.
  OpenedFile& unsettled() { return unsettled_; }

  // Asks for a name if the scene has no file of its own, and before it replaces a file that has
  // changed on disk.
  void save();
  void save_as(const std::string& path);
  void save_lesson();
  void save_lesson_as(const std::string& path);

  // Opens the dialog that asks where to save the file that `make` produces.
  void offer_file(std::string name, FileMaker make);
  void offer_export(const Export& row);
  const std::string& offered_name() const { return offered_name_; }
  void write_offered(const std::string& path);

 private:
  void start_saving(const std::string& path, bool only_if_unchanged);

  Model& model_;
  Job<OpenedFile> opening_;
  Job<std::pair<HeuristicTable, std::optional<Script>>> opening_table_;
  Job<Underlay> opening_underlay_;
  Job<std::optional<SavedScene>> saving_;  // nothing if the file has changed on disk
  Job<std::string> exporting_;             // gives the line of news
  OpenedFile unsettled_;
  std::string pasted_text_;  // the pasted text that the open scene came from
  std::string offered_name_;
  FileMaker make_offered_;
};

}  // namespace pathscope
