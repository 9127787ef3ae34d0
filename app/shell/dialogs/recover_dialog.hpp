// Offers the copies of unsaved work that earlier runs have left, each with its time and a picture.
#pragma once

#include "draw/canvas.hpp"
#include "platform/jobs/async_value.hpp"
#include "shell/files/autosave.hpp"
#include "widgets/ui.hpp"

namespace pathscope {

class RecoverDialog {
 public:
  explicit RecoverDialog(Executor& executor);

  void show(const Ui& ui, Model& model, Autosave& autosave);

 private:
  struct PreviewRequest {
    Scene scene;
    bool is_dark;

    friend bool operator==(const PreviewRequest&, const PreviewRequest&) = default;
  };

  void choose_copy(const Ui& ui, const std::vector<Autosave::Copy>& offers);
  void show_preview(const Ui& ui, Model& model, const Scene& scene);

  std::size_t chosen_ = 0;
  AsyncValue<PreviewRequest, Raster> preview_;
};

}  // namespace pathscope
