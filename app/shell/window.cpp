#include "shell/window.hpp"

#include <utility>

#include <fmt/format.h>

#include "platform/web_page.hpp"
#include "shell/dialogs/dialogs.hpp"
#include "shell/panels/panels.hpp"
#include "teaching/teaching_panels.hpp"
#include "views/search/search_view.hpp"
#include "widgets/style.hpp"

namespace pathscope {
namespace {

constexpr ImGuiWindowFlags kNoScrolling =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void fixed_panel(const char* name, const Box& box, Vec padding, ImGuiWindowFlags flags,
                 const std::function<void()>& contents) {
  begin_panel(name, box, padding, flags);
  contents();
  ImGui::End();
}

// A thin strip between a side panel and the map. `growth` is 1 if dragging right widens the panel.
void splitter(const Ui& ui, const char* name, const Box& box, double& width, float growth) {
  begin_panel(name, box, {0, 0}, kNoScrolling | ImGuiWindowFlags_NoBackground);
  ImGui::InvisibleButton(name, box.size());
  if (ImGui::IsItemHovered() || ImGui::IsItemActive())
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (ImGui::IsItemActive() && !ImGui::IsItemActivated())
    width = std::clamp(width + growth * ImGui::GetIO().MouseDelta.x / ui.scale, 220.0, 700.0);
  ImGui::End();
}

void left_side(const Ui& ui, Workbench& workbench) {
  tool_panel(ui, workbench.view(), workbench.document, workbench.editor);
  ImGui::Separator();
  workbench.view().show_settings(ui, workbench.shared());
}

void show_drawer(const Ui& ui, Model& model) {
  Workbench& workbench = model.workbench;
  if (model.drawer == Drawer::Exhibits) {
    heading(ui, "Beside the map");
    return exhibit_switches(ui, workbench, workbench.layers_as_seen(), workbench.layers);
  }
  if (model.quiz) action_button(ui, "save-quiz");
  left_side(ui, workbench);
}

void right_side(const Ui& ui, Model& model) {
  if (!model.quiz) return model.view().show_step(ui, model.workbench.shared());
  if (!quiz_panel(ui, *model.quiz, model.search())) model.quiz.reset();
}

}  // namespace

Window::Window(Model& model, Probe* probe)
    : model_(model),
      probe_(probe),
      display_(model.preferences.window_width, model.preferences.window_height),
      natural_scale_(display_.natural_scale()),
      dialogs_(std::make_unique<Dialogs>(model.executor)) {
  model.workbench.offer_sight_device(&sight_);
  const Vec standard(Preferences().window_width, Preferences().window_height);
  if (scale() > 1 && display_.size() == standard) display_.resize(standard * scale());
}

Window::~Window() = default;

float Window::scale() const {
  const auto chosen = static_cast<float>(model_.preferences.scale);
  const float usual = chosen > 0 ? std::max(0.5F, chosen) : natural_scale_;
  // While presenting, the font size grows with the screen.
  const Vec share = display_.size() / Vec(850, 500);
  return model_.presenting ? std::max(usual, std::round(8 * std::min(share.x, share.y)) / 8)
                           : usual;
}

void Window::frame(double seconds) {
  const Stopwatch stopwatch;
  display_.set_full_screen(model_.presenting);
  // A page changes its size as a tablet is turned.
  if (is_in_browser()) natural_scale_ = display_.natural_scale();
  const Theme& theme = model_.theme();
  const Ui ui = {
      commands_, display_, display_.canvas(), display_.input(), theme,
      scale(),   probe_,   drafts_,           named_,           model_.scene().world().scale()};
  if (probe_ != nullptr) *probe_ = {};
  apply_style(theme, ui.scale);
  display_.begin_frame(ui.scale);
  take_requests(ui);
  model_.update(seconds);
  {
    const WithFont font(ui, kBodyType);
    model_.presenting ? lay_out_for_room(ui) : lay_out(ui);
    dialogs_->show(ui, model_, autosave_ ? &*autosave_ : nullptr);
  }
  if (!ImGui::IsAnyItemActive() && !model_.editor().dragging()) model_.document().end_gesture();
  display_.set_title(fmt::format("{}{} - Pathscope", has_unsaved_work(model_) ? "*" : "",
                                 model_.lesson_player.page() != nullptr
                                     ? model_.lesson_player.lesson()->title
                                     : model_.document().name()));
  own_seconds_ = stopwatch.seconds();
  display_.end_frame(theme.backdrop);
  if (std::string news = display_.fonts().take_news(); !news.empty())
    model_.messages.announce(std::move(news));
  model_.executor.run_slices();
}

void Window::take_requests(const Ui& ui) {
  if (ui.input.close_wanted) perform(model_, find_action("quit"));
  if (!ui.input.dropped_file.empty()) model_.files.open(ui.input.dropped_file);
  if (model_.dialogs.shown() != Dialog::None || !model_.messages.error.empty()) return;
  const bool list_open = ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
  for (const std::string& shortcut : ui.input.shortcuts) {
    // A letter typed into an open list or menu must not change the map behind it.
    if (list_open && !shortcut.starts_with("Ctrl+")) continue;
    const Action* action = action_with_shortcut(shortcut, model_);
    // While text is being typed, keys belong to the text. PageUp and PageDown still turn pages.
    if (action != nullptr &&
        (!ImGui::GetIO().WantTextInput || action->group == "File" || shortcut.starts_with("Page")))
      perform(model_, *action);
  }
}

void Window::lay_out(const Ui& ui) {
  Preferences& preferences = model_.preferences;
  const Vec size = display_.size();
  const Mode mode = model_.editor().mode;
  const float top = menu_bar(ui, model_) + 1;
  if (model_.editor().mode != mode) model_.update(0);
  const float status = size.y - ui.px(24);
  const float bottom = status - ui.px(46);
  const float left = std::min(ui.px(static_cast<float>(preferences.left_width)), size.x * 0.3F);
  const float right =
      size.x - std::min(ui.px(static_cast<float>(preferences.right_width)), size.x * 0.45F);
  const float strip = ui.px(5);

  fixed_panel("left", {{0, top}, {left, bottom - 1}}, ui.px(12, 10), 0,
              [&] { left_side(ui, model_.workbench); });
  const float tables = std::min(ui.px(model_.view().tables_height()), (bottom - top) / 2);
  map_.show(ui, model_, {{left + strip, top}, {right - strip, bottom - 1 - tables}});
  if (tables > 0)
    fixed_panel("tables", {{left + 1, bottom - tables}, {right - 1, bottom - 1}}, ui.px(10, 7), 0,
                [&] { model_.view().show_tables(ui, model_.workbench.shared()); });
  fixed_panel("right", {{right, top}, {size.x, bottom - 1}}, ui.px(14, 10), 0,
              [&] { right_side(ui, model_); });
  splitter(ui, "left splitter", {{left, top}, {left + strip, bottom}}, preferences.left_width, +1);
  splitter(ui, "right splitter", {{right - strip, top}, {right, bottom}}, preferences.right_width,
           -1);
  fixed_panel("transport", {{0, bottom}, {size.x, status}}, ui.px(12, 8), kNoScrolling,
              [&] { transport_bar(ui, model_.view()); });
  fixed_panel("status", {{0, status}, size}, ui.px(12, 2), kNoScrolling,
              [&] { status_bar(ui, model_, map_.mouse_hint()); });
}

void Window::lay_out_for_room(const Ui& ui) {
  const Vec size = display_.size();
  const float bottom = size.y - ui.px(66);
  const float right = size.x - (model_.drawer == Drawer::None ? 0 : ui.px(250));
  map_.show(ui, model_, {{ui.px(3), ui.px(3)}, {right - ui.px(3), bottom}});
  if (model_.drawer != Drawer::None)
    fixed_panel("drawer", {{right, 0}, {size.x, bottom}}, ui.px(12, 10), 0,
                [&] { show_drawer(ui, model_); });
  begin_panel("presenter", {{0, bottom}, size}, ui.px(14, 8), kNoScrolling);
  const Quiz* quiz = model_.quiz.get();
  const Caption caption =
      quiz != nullptr ? quiz_caption(*quiz, model_.search()) : model_.view().caption();
  const Colour colour = quiz != nullptr ? quiz_colour(ui, *quiz) : ui.theme.accent;
  if (!presenter_bar(ui, model_.workbench, caption, colour, model_.drawer))
    model_.presenting = false;
  ImGui::End();
}

bool Window::tick() {
  // Dear ImGui takes a few frames to settle after a change, and a dialog's backdrop fades in.
  constexpr int kSettleFrames = 5;
  constexpr double kSettleSeconds = 0.3;
  if (model_.quitting && !model_.files.writing()) {
    if (autosave_) autosave_->clear();
    return false;
  }
  if (autosave_) autosave_->follow();
  if (model_.unsettled() || display_.fonts().is_behind() || Display::wait_for_event(0)) {
    since_change_ = {};
    frames_since_change_ = 0;
  }
  if (resting_) since_frame_ = {};
  resting_ = frames_since_change_ >= kSettleFrames && since_change_.seconds() > kSettleSeconds;
  if (resting_) {
    model_.executor.run_slices();
  } else {
    frame(std::exchange(since_frame_, {}).seconds());
    ++frames_since_change_;
  }
  return true;
}

Pace Window::pace() const {
  return model_.executor.has_slices() ? Pace::AtOnce : resting_ ? Pace::Rest : Pace::NextFrame;
}

}  // namespace pathscope
