// Chooses how the present view becomes a picture or an animation.
#pragma once

#include "export/figure.hpp"
#include "platform/jobs/async_value.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

class Model;

class FigureDialog {
 public:
  explicit FigureDialog(Executor& executor);

  void show(const Ui& ui, Model& model, bool opening);

 private:
  struct Request {
    std::shared_ptr<const ViewState> view_state;
    FigureStyle style;
    bool whole_map = false;

    ViewState framed() const;
    friend bool operator==(const Request&, const Request&) = default;
  };

  void preview(const Ui& ui, Model& model);

  Request request_ = {nullptr, {.scale = 2}};
  AsyncValue<Request, Raster> preview_;
};

}  // namespace pathscope
