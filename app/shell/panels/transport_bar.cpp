// The buttons that play and step, the speed, and the timeline over its plot.
#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/strokes.hpp"
#include "shell/panels/panels.hpp"

namespace pathscope {
namespace {

void playing_buttons(const Ui& ui, View& view) {
  const Vec size = ui.px(30, 34);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(3, 3));
  for (const char* id : {"to-start", "step-back"}) {
    action_icon(ui, id, size);
    ImGui::SameLine();
  }
  const ActionLook play = ui.commands.look_of("play");
  if (icon_button(ui, view.playback.playing() ? "pause" : "play", true, ui.px(48, 34)))
    ui.commands.perform("play");
  tooltip(ui, play.label, play.shortcut);
  for (const char* id : {"step-forward", "to-end", "line-back", "line-forward"}) {
    ImGui::SameLine(0, std::string_view(id) == "line-back" ? ui.px(10) : -1);
    action_icon(ui, id, size);
  }
  ImGui::PopStyleVar();
}

void speed_slider(const Ui& ui, Playback& playback) {
  const std::string shown = playback.speed >= Playback::kInstant
                                ? "Instant"
                                : counted(std::llround(playback.speed), "step") + "/s";
  ImGui::SetNextItemWidth(ui.px(140));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.px(8, 9));
  if (slider(ui, "Speed", playback.speed, Playback::kSlowest, Playback::kInstant, shown,
             ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat |
                 ImGuiSliderFlags_Logarithmic)) {
    const double unit = std::pow(10.0, std::max(0.0, std::floor(std::log10(playback.speed)) - 1));
    playback.speed = std::round(playback.speed / unit) * unit;
  }
  ImGui::PopStyleVar();
  tooltip(ui, "Speed", ", and .");
}

void draw_timeline_plot(const Ui& ui, const Box& box, const TimelinePlot& plot, int last,
                        Colour colour) {
  if (plot.values.size() < 2 || last == 0) return;
  const auto [lowest, highest] = std::ranges::minmax(plot.values);
  const float floor = std::min(0.0F, lowest);
  const float width = box.size().x * static_cast<float>(plot.last_step) / static_cast<float>(last);
  for (int column = 0; column < static_cast<int>(width); ++column) {
    const float place =
        static_cast<float>(column) / width * static_cast<float>(plot.values.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    const float value =
        std::lerp(plot.values[index], plot.values[index + 1], place - static_cast<float>(index));
    const float height = (value - floor) / std::max(1e-6F, highest - floor) * box.size().y;
    const float left = box.min.x + static_cast<float>(column);
    ui.canvas.fill({{left, box.max.y - height}, {left + 1, box.max.y}}, colour);
  }
}

void timeline(const Ui& ui, View& view) {
  const Playback& playback = view.playback;
  ImGui::InvisibleButton("timeline", {std::max(ui.px(40), room_across()), ui.px(34)});
  ui.mark("Timeline");
  const Box whole = last_item_box();
  const Box box = {whole.min + ui.px(7, 0), whole.max - ui.px(7, 5)};
  const int pointed = static_cast<int>(std::lround(
      std::clamp<double>((ui.input.mouse.x - box.min.x) / box.size().x, 0, 1) * playback.last()));
  if (ImGui::IsItemActive() && (pointed != playback.step() || playback.playing()))
    view.seek(pointed);
  const TimelinePlot plot = view.plot();
  const std::string plotted(plot.label);
  tooltip(ui, fmt::format("Go to step {}.{}", with_commas(pointed),
                          plotted.empty() ? "" : fmt::format(" The plot is the {}.", plotted)));

  const float share = playback.last() == 0 ? 1
                                           : static_cast<float>(playback.step()) /
                                                 static_cast<float>(playback.last());
  const Vec knob(box.min.x + share * box.size().x, box.max.y);
  const Box under_label = {box.min + ui.px(0, 10), box.max};
  draw_timeline_plot(ui, under_label, plot, playback.last(), ui.theme.control);
  ui.canvas.push_clip({whole.min, {knob.x, whole.max.y}});
  draw_timeline_plot(ui, under_label, plot, playback.last(), faded(ui.theme.accent, 0.22));
  ui.canvas.pop_clip();
  draw_line(ui.canvas, {box.min.x, box.max.y}, box.max, ui.theme.border, ui.px(3));
  draw_line(ui.canvas, {box.min.x, box.max.y}, knob, ui.theme.accent, ui.px(3));
  for (auto mark = plot.marks.begin(); mark != plot.marks.end() && playback.last() > 0;) {
    const float x =
        box.min.x + box.size().x * static_cast<float>(*mark) / static_cast<float>(playback.last());
    ui.canvas.fill({{x - 1, box.max.y - ui.px(9)}, {x + 1, box.max.y}}, ui.theme.bad);
    mark = std::upper_bound(mark, plot.marks.end(),
                            *mark + playback.last() / static_cast<int>(box.size().x));
  }
  ui.canvas.disc(knob, ui.px(6), ui.theme.accent);
  ui.canvas.text(box.min + ui.px(2, -4), plot.label, {ui.px(12), ui.theme.muted});
}

}  // namespace

void transport_bar(const Ui& ui, View& view) {
  playing_buttons(ui, view);
  ImGui::SameLine(0, ui.px(10));
  speed_slider(ui, view.playback);
  ImGui::SameLine(0, ui.px(10));
  timeline(ui, view);
}

}  // namespace pathscope
