// Asks how a table or a graph's file is to be read, and previews the result.
#pragma once

#include "draw/canvas.hpp"
#include "io/load.hpp"
#include "platform/jobs/async_value.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

class Model;

// One attempt to read the file. It ends with `loaded`, a `question` or a `problem`.
struct TableAttempt {
  TableReading table;
  std::optional<Loaded> loaded = {};
  std::optional<FileQuestion> question = {};
  std::string problem = {};
};

struct TablePicture {
  Raster raster;
  std::string summary;
};

class TableDialog {
 public:
  explicit TableDialog(Executor& executor);

  void show(const Ui& ui, Model& model, bool opening);

 private:
  struct Request {
    std::shared_ptr<const TableFile> file;
    TableChoices choices;
    bool is_dark = false;

    friend bool operator==(const Request&, const Request&) = default;
  };

  void show_choices(const Ui& ui);
  void show_picture(const Ui& ui, Model& model);
  void show_outcome(const Ui& ui);
  void finish(const Ui& ui, Model& model);

  TableChoices choices_;
  std::size_t tried_answer_ = 0;  // the answer that the picture previews
  AsyncValue<Request, TableAttempt> attempt_;
  AsyncValue<Request, TablePicture> picture_;
};

}  // namespace pathscope
