#include "shell/window.hpp"

#include <utility>

#include <fmt/format.h>

#include "platform/web_page.hpp"
#include "shell/dialogs/dialogs.hpp"
#include "shell/panels/panels.hpp"
#include "widgets/style.hpp"

namespace pathscope {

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

float Window::usual_scale() const {
  const auto chosen = static_cast<float>(model_.preferences.scale);
  return chosen > 0 ? std::max(0.5F, chosen) : natural_scale_;
}

float Window::scale() const {
  const float usual = usual_scale();
  // While presenting, the font size grows with the screen.
  const Vec share = display_.size() / Vec(850, 500);
  return model_.presenting ? std::max(usual, std::round(8 * std::min(share.x, share.y)) / 8)
                           : usual;
}

void Window::frame(double seconds) {
  const Stopwatch stopwatch;
  display_.set_full_screen(model_.presenting);
  const Theme& theme = model_.theme();
  const Vec points = display_.size() / usual_scale();
  const bool is_compact = points.x < 700 || points.y < 480;
  model_.uses_sheets = is_compact || (points.x < 1000 && points.y > points.x);
  const Ui ui = {commands_,
                 display_,
                 display_.canvas(),
                 display_.input(),
                 theme,
                 scale(),
                 probe_,
                 drafts_,
                 named_,
                 model_.sought_setting,
                 is_compact || is_on_touch_screen(),
                 is_compact,
                 parts_.map.box(),
                 model_.scene().world().scale()};
  if (probe_ != nullptr) *probe_ = {};
  apply_style(theme, ui.scale, ui.for_fingers);
  display_.begin_frame(ui.scale);
  take_requests(ui);
  model_.update(seconds);
  {
    const WithFont font(ui, kBodyType);
    lay_out(ui);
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
    if (action != nullptr && (!ImGui::GetIO().WantTextInput || action->group == "File" ||
                              action->id == "find" || shortcut.starts_with("Page")))
      perform(model_, *action);
  }
}

void Window::lay_out(const Ui& ui) {
  if (model_.presenting) {
    lay_out_presentation(ui, model_, parts_);
  } else {
    const Mode mode = model_.editor().mode;
    const Box body = {{0, menu_bar(ui, model_)}, display_.size()};
    if (model_.editor().mode != mode) model_.update(0);
    model_.uses_sheets ? sheets_.show(ui, model_, parts_, body)
                       : lay_out_desk(ui, model_, parts_, body);
  }
  show_notice(ui, model_, parts_.map.box());
  follow_sought_setting(ui);
}

void Window::follow_sought_setting(const Ui& ui) {
  using enum SoughtSetting::State;
  SoughtSetting& sought = model_.sought_setting;
  if (sought.state == None) return;
  ++sought.frames;
  sought.fold = 0;
  if (sought.state != Shown) model_.keep_drawing();
  // The settings may open only in the frame after the request.
  const bool is_lost = sought.state != Shown && sought.frames > 2;
  if (is_lost) model_.messages.announce("That setting does not apply to this scene.");
  if (is_lost || (sought.state == Shown && (ui.input.buttons[0] || !ui.input.shortcuts.empty())))
    sought = {};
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
