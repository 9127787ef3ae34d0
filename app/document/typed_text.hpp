// Text that was typed into a dialog and not yet used. It outlasts the dialog.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace pathscope {

struct TypedText {
  using Fields = std::map<std::string, std::string>;  // from a field's label to its text

  std::string action;   // the id of the action that opens the dialog
  std::string subject;  // tells apart the pages or scenes that this dialog can be about
  Fields fields = {};   // only the fields that were changed

  friend bool operator==(const TypedText&, const TypedText&) = default;
};

class TypedTexts {
 public:
  // Replaces the entry with the same action and subject. A text with no fields removes that entry.
  void keep(TypedText text) {
    std::erase_if(texts_, [&](const TypedText& old) {
      return old.action == text.action && old.subject == text.subject;
    });
    if (!text.fields.empty()) texts_.push_back(std::move(text));
  }
  TypedText find(const std::string& action, const std::string& subject) const {
    for (const TypedText& text : texts_) {
      if (text.action == action && text.subject == subject) return text;
    }
    return {action, subject};
  }

  const std::vector<TypedText>& all() const { return texts_; }
  bool empty() const { return texts_.empty(); }

  friend bool operator==(const TypedTexts&, const TypedTexts&) = default;

 private:
  std::vector<TypedText> texts_;
};

}  // namespace pathscope
