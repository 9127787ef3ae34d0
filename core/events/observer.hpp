#pragma once

#include "events/event.hpp"
#include "events/notes/annotations.hpp"

namespace pathscope {

// Listens to a search. It can never change what the search does.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual void change(const Event& event) = 0;
  // One of many similar changes. Stepping line by line does not stop at it.
  virtual void change_in_bulk(const Event& event) { change(event); }
  virtual void note(const Event& /*event*/) {}
  virtual void check(NodeId /*from*/, NodeId /*to*/, bool /*clear*/, int /*cells_tested*/) {}
  virtual void end_step() = 0;
  virtual Annotations* annotations() { return nullptr; }

  bool wants_notes() const { return wants_notes_; }

 protected:
  void want_notes(bool wanted) { wants_notes_ = wanted; }

 private:
  bool wants_notes_ = false;
};

// What a search sends its events through. Without an observer, each report costs one predictable
// branch, so the algorithms can be plain classes and not templates.
class Reporter {
 public:
  explicit Reporter(Observer* observer) : observer_(observer) {}

  bool listening() const { return observer_ != nullptr; }
  bool wants_notes() const { return listening() && observer_->wants_notes(); }

  // Null unless the search is being recorded.
  Annotations* annotations() const { return listening() ? observer_->annotations() : nullptr; }

  // Events are passed on as copies: otherwise they would be built even when nobody listens.
  void change(const Event& event) const {
    if (listening()) observer_->change(Event(event));
  }
  void change_in_bulk(const Event& event) const {
    if (listening()) observer_->change_in_bulk(Event(event));
  }
  void note(const Event& event) const {
    if (wants_notes()) [[unlikely]]
      observer_->note(Event(event));
  }
  void end_step() const {
    if (listening()) observer_->end_step();
  }

 private:
  Observer* observer_;
};

}  // namespace pathscope
