// What a dialog shows in place of its form while its job runs.
#pragma once

#include "platform/jobs/job.hpp"
#include "shell/model.hpp"
#include "widgets/dialog_parts.hpp"
#include "widgets/widgets.hpp"

namespace pathscope {

inline void show_job_progress(const Ui& ui, Model& model, JobStatus& job, const char* heading) {
  title(ui, heading, ui.theme.text);
  ImGui::ProgressBar(static_cast<float>(job.share()), {room_across(), ui.px(8)}, "");
  if (dialog_buttons(ui, {{Reply::Cancel, "Stop"}}) != Reply::None) job.cancel();
  model.keep_drawing();
}

}  // namespace pathscope
