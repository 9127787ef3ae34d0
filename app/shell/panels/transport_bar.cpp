// The buttons that play and step, the speed, and the timeline over its plot.
#include <fmt/format.h>

#include "base/text.hpp"
#include "draw/strokes.hpp"
#include "shell/panels/panels.hpp"
#include "widgets/row.hpp"
#include "widgets/slider.hpp"

namespace pathscope {
namespace {

// From this width, at scale 1, a bar has room for the finer controls.
constexpr float kWideTransport = 620;

// `prefix` is what the ids of the playback's actions have before those of the icons.
void playing_buttons(const Ui& ui, Row& row, const Playback& playback, const std::string& prefix) {
  const Vec size = ui.target(28, 30);
  for (const std::string id : {"to-start", "step-back", "play", "step-forward", "to-end"}) {
    const bool plays = id == "play";
    const Vec own = plays ? Vec(ui.target(ui.is_compact ? 38 : 46), size.y) : size;
    row.add(own.x);
    if (!plays && prefix.empty()) {
      action_icon(ui, id, own);
      continue;
    }
    const std::string icon = plays && playback.playing() ? "pause" : id;
    if (icon_button(ui, icon, plays, own, prefix + icon)) ui.commands.perform(prefix + id);
    const ActionLook look = ui.commands.look_of(prefix + id);
    tooltip(ui, look.label, look.shortcut);
  }
}

void speed_slider(const Ui& ui, Playback& playback, const char* name, const char* keys) {
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui.padding(8, 7));
  const std::string shown = playback.speed >= Playback::kInstant
                                ? "Instant"
                                : counted(std::llround(playback.speed), "step") + "/s";
  if (slider(ui, name, playback.speed, {Playback::kSlowest, Playback::kInstant, 0, true}, shown)) {
    playback.speed = std::clamp(playback.speed, Playback::kSlowest, Playback::kInstant);
    // A dragged speed gets two digits.
    const double unit = std::pow(10.0, std::max(0.0, std::floor(std::log10(playback.speed)) - 1));
    if (ImGui::IsMouseDown(0)) playback.speed = std::round(playback.speed / unit) * unit;
  }
  tooltip(ui, name, keys);
  ImGui::PopStyleVar();
}

void finer_controls(const Ui& ui, Row& row, View& view) {
  for (const char* id : {"line-back", "line-forward", "fit"}) {
    row.add(ui.target(28));
    action_icon(ui, id, ui.target(28, 30));
  }
  row.add(ui.px(122));
  speed_slider(ui, view.playback, "Speed", ", and .");
}

// A narrow bar keeps the finer controls behind one button.
void more_button(const Ui& ui, Row& row, View& view) {
  row.add(ui.target(28));
  if (icon_button(ui, "more", false, ui.target(28, 30))) ImGui::OpenPopup("more");
  tooltip(ui, "Speed, lines of pseudocode, and fitting the map");
  ImGui::SetNextWindowPos(ImGui::GetWindowPos(), ImGuiCond_Always, {0, 1});
  if (!ImGui::BeginPopup("more")) return;
  Row inner(Row::Overflow::NextLine, ui.px(300));
  finer_controls(ui, inner, view);
  ImGui::EndPopup();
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

struct Timeline {
  const char* name;
  const char* unit;
  const Playback& playback;
  int last;
  TimelinePlot plot;
};

// Returns the step that the user goes to.
std::optional<int> timeline(const Ui& ui, const Timeline& shown, float width) {
  const auto& [name, unit, playback, last, plot] = shown;
  ImGui::InvisibleButton(name, {width, ui.target(30)});
  ui.mark(name);
  const Box whole = last_item_box();
  const Box box = {whole.min + ui.px(7, 0), whole.max - ui.px(7, 4)};
  const int pointed = static_cast<int>(
      std::lround(std::clamp<double>((ui.input.mouse.x - box.min.x) / box.size().x, 0, 1) * last));
  const bool seeks = ImGui::IsItemActive() && (pointed != playback.step() || playback.playing());
  tooltip(ui,
          fmt::format("Go to {} {}.{}", unit, with_commas(pointed),
                      plot.values.empty() ? "" : fmt::format(" The plot is the {}.", plot.label)));

  const float share =
      last == 0 ? 1
                : static_cast<float>(std::min(last, playback.step())) / static_cast<float>(last);
  const Vec knob(box.min.x + share * box.size().x, box.max.y);
  const Box under_label = {box.min + ui.px(0, 10), box.max};
  draw_timeline_plot(ui, under_label, plot, last, ui.theme.control);
  ui.canvas.push_clip({whole.min, {knob.x, whole.max.y}});
  draw_timeline_plot(ui, under_label, plot, last, faded(ui.theme.accent, 0.22));
  ui.canvas.pop_clip();
  draw_line(ui.canvas, {box.min.x, box.max.y}, box.max, ui.theme.border, ui.px(3));
  draw_line(ui.canvas, {box.min.x, box.max.y}, knob, ui.theme.accent, ui.px(3));
  for (auto mark = plot.marks.begin(); mark != plot.marks.end() && last > 0;) {
    const float x = box.min.x + box.size().x * static_cast<float>(*mark) / static_cast<float>(last);
    ui.canvas.fill({{x - 1, box.max.y - ui.px(9)}, {x + 1, box.max.y}}, ui.theme.bad);
    mark = std::upper_bound(mark, plot.marks.end(), *mark + last / static_cast<int>(box.size().x));
  }
  ui.canvas.disc(knob, ui.px(6), ui.theme.accent);
  ui.canvas.text(box.min + ui.px(2, -2), plot.label,
                 fitted_type(ui.canvas, plot.label, {ui.px(12), ui.theme.muted}, box.size().x));
  return seeks ? std::optional(pointed) : std::nullopt;
}

}  // namespace

void transport_bar(const Ui& ui, View& view, float width) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(3, 3));
  Row row(Row::Overflow::NextLine, width);
  playing_buttons(ui, row, view.playback, "");
  width >= ui.px(kWideTransport) ? finer_controls(ui, row, view) : more_button(ui, row, view);
  const float rest = std::max(ui.px(40), row.room());
  row.add(rest);
  if (const auto step =
          timeline(ui, {"Timeline", "step", view.playback, view.timeline_end(), view.plot()}, rest))
    view.seek(*step);
  ImGui::PopStyleVar();
}

void clock_bar(const Ui& ui, View& view, Box& body, float aside) {
  Playback* clock = view.clock();
  if (clock == nullptr) return;
  const Box box = body.cut_bottom(ui.target(30) + ui.px(7));
  fixed_panel(
      "clock", {box.min + Vec(0, 1), box.max}, ui.px(ui.is_compact ? 6 : 8, 3), kNoScrolling, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(3, 3));
        const float width = room_across() - aside;
        Row row(Row::Overflow::NextLine, width);
        playing_buttons(ui, row, *clock, "time-");
        if (width >= ui.px(kWideTransport)) {
          row.add(ui.px(122) + 3 * (ui.target(28) + ui.px(3)));
          speed_slider(ui, *clock, "Speed of the plan's time", "");
        }
        const float rest = std::max(ui.px(40), row.room());
        row.add(rest);
        if (const auto time =
                timeline(ui, {"Time", "time", *clock, clock->last(), view.clock_plot()}, rest))
          view.seek_time(*time);
        ImGui::PopStyleVar();
      });
}

}  // namespace pathscope
