#include "teaching/lessons/page_text.hpp"

#include <fmt/format.h>

#include "draw/strokes.hpp"
#include "widgets/icons.hpp"

namespace pathscope {
namespace {

// Goes down a page, and either draws its parts or only adds up their heights.
class PageWriter {
 public:
  PageWriter(const Ui& ui, const PageText& text, Vec corner, float width, bool draws)
      : ui_(ui), text_(text), at_(corner), width_(width), draws_(draws) {}

  PageText::Click click;

  // Gives the bottom.
  float write() {
    const Page& page = text_.page;
    const Type title = {std::min(std::round(text_.size * 1.25F), ui_.px(22)), ui_.theme.text, true};
    put(RichText(ui_.canvas, as_markup(page.title), title, ui_.theme, width_ - text_.title_inset));
    if (!page.text.empty()) put(set(page.text));
    if (page.question) write_question(*page.question);
    if (page.task) write_task(*page.task);
    return at_.y - gap();
  }

 private:
  float gap() const { return std::round(text_.size * 0.36F); }
  Type body() const { return {text_.size, ui_.theme.text}; }
  RichText set(const std::string& markup) const { return set(markup, width_); }
  RichText set(const std::string& markup, float width) const {
    return {ui_.canvas, markup, body(), ui_.theme, width};
  }

  void put(const RichText& text) {
    if (draws_) draw_rich(ui_, text, at_);
    at_.y += text.height() + gap();
  }

  bool is_clicked(const std::string& name, const Box& box) const {
    ImGui::SetCursorScreenPos(box.min);
    const bool pressed = ImGui::InvisibleButton(name.c_str(), glm::max(box.size(), Vec(1)));
    ui_.mark(name);
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    return pressed;
  }

  void write_choice(const PageQuestion& question, std::size_t index, const Box& box,
                    const RichText& words) {
    const PageProgress& progress = text_.progress;
    const bool is_right = progress.shows_answer && index == question.answer;
    const bool is_wrong = !is_right && progress.choice == index;
    if (!progress.shows_answer && is_clicked(fmt::format("choice {}", index + 1), box))
      click.choice = index;
    const bool is_hovered = !progress.shows_answer && ImGui::IsItemHovered();
    const Colour colour = is_right ? ui_.theme.good : is_wrong ? ui_.theme.bad : ui_.theme.accent;
    ui_.canvas.fill(box, ui_.theme.border, gap());
    ui_.canvas.fill(box.grown(-1),
                    mix(ui_.theme.panel, colour, is_right || is_wrong || is_hovered ? 0.22 : 0),
                    gap());
    const float top = std::round((box.size().y - words.height()) / 2);
    const Vec mark = box.min + Vec(text_.size * 0.7F, top + text_.size * 0.54F);
    if (is_right || is_wrong) {
      draw_icon(ui_.canvas, is_right ? "check" : "close", mark, text_.size * 0.75F, colour);
    } else {
      draw_text(ui_.canvas, mark, Vec(0.5F), fmt::format("{})", static_cast<char>('a' + index)),
                {text_.size, colour, true});
    }
    draw_rich(ui_, words, box.min + Vec(text_.size * 1.45F, top + 1));
  }

  // In as many columns as leave each choice one line.
  void write_choices(const PageQuestion& question) {
    const float line = set("A").height();
    const auto width_in = [&](std::size_t columns) {
      return std::floor((width_ + gap()) / static_cast<float>(columns) - gap());
    };
    const auto words_of = [&](std::size_t index, std::size_t columns) {
      return set(question.choices[index], width_in(columns) - text_.size * 1.6F);
    };
    std::size_t columns = question.choices.size();
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
      while (columns > 1 && words_of(index, columns).height() > line) columns = columns > 2 ? 2 : 1;
    }
    for (std::size_t index = 0; index < question.choices.size(); ++index) {
      const RichText words = words_of(index, columns);
      const Vec corner =
          at_ + Vec(static_cast<float>(index % columns) * (width_in(columns) + gap()), 0);
      const Box box = {
          corner, corner + Vec(width_in(columns), std::max(ui_.target(0), words.height() + gap()))};
      if (draws_) write_choice(question, index, box, words);
      if ((index + 1) % columns == 0 || index + 1 == question.choices.size())
        at_.y = box.max.y + gap() / 2;
    }
    at_.y += gap() / 2;
  }

  void write_question(const PageQuestion& question) {
    put(set("**Question.** " + question.text));
    write_choices(question);
    const PageProgress& progress = text_.progress;
    const auto verdict = [&](const std::string& word) {
      return set(fmt::format("**{}** {}", word, question.explanation));
    };
    const char* word = !progress.choice                     ? "Answer."
                       : progress.choice == question.answer ? "Right."
                                                            : "Not that one.";
    if (draws_ && progress.shows_answer) draw_rich(ui_, verdict(word), at_);
    at_.y += verdict("Not that one.").height() + gap();
  }

  void write_task(const PageTask& task) {
    using enum TaskStatus::Kind;
    put(set("**Task.** " + task.text));
    const TaskStatus& status = text_.progress.task;
    const Vec padding(gap(), gap() / 2);
    const float inner = width_ - 2 * padding.x;
    const RichText solved = set("**Solved.** " + task.explanation, inner);
    const float lines = inner > 36 * text_.size ? 1.2F : 3.4F;
    const Box box = {
        at_, at_ + Vec(width_, std::max(solved.height(), lines * text_.size) + 2 * padding.y)};
    at_.y = box.max.y + gap();
    if (!draws_) return;
    const Colour colour = status.kind == Solved ? ui_.theme.good : ui_.theme.warning;
    ui_.canvas.fill(box, mix(ui_.theme.panel, colour, status.kind == Untried ? 0 : 0.18), gap());
    if (status.kind == Solved) return draw_rich(ui_, solved, box.min + padding);
    const float link = solution_link(box.max - padding);
    const std::string words = status.kind == NotYet ? "**Not yet.** " + as_markup(status.reason)
                              : text_.progress.has_tool
                                  ? "Your work is checked as you go."
                                  : "For tools and settings, use the button right of the pen.";
    const Vec room =
        box.size() - 2.0F * padding - (lines > 2 ? Vec(0, text_.size * 0.85F) : Vec(link, 0));
    draw_rich(ui_, RichText::fitted(ui_.canvas, words, body(), ui_.theme, room), box.min + padding);
  }

  // `corner` is the link's bottom right corner. Returns the width that it takes.
  float solution_link(Vec corner) {
    constexpr const char* kLabel = "Show a solution";
    const Type type = {std::round(text_.size * 0.85F), ui_.theme.accent, true};
    const Box box = {corner - Vec(ui_.canvas.text_width(kLabel, type), type.size), corner};
    click.wants_solution =
        is_clicked(kLabel, box.grown(std::max(0.0F, ui_.target(0) - type.size) / 2));
    ui_.canvas.text(box.min, kLabel, type);
    return box.size().x + gap();
  }

  const Ui& ui_;
  const PageText& text_;
  Vec at_;
  float width_;
  bool draws_;
};

}  // namespace

float PageText::height(const Ui& ui, float width) const {
  return PageWriter(ui, *this, {0, 0}, width, false).write();
}

PageText PageText::fitted(const Ui& ui, Vec room) const {
  PageText smaller = *this;
  while (smaller.height(ui, room.x) > room.y && smaller.size > size * 0.6F) smaller.size -= 1;
  return smaller;
}

PageText::Click PageText::show(const Ui& ui, Vec corner, float width) const {
  PageWriter writer(ui, *this, corner, width, true);
  writer.write();
  return writer.click;
}

}  // namespace pathscope
