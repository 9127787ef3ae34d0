#include <algorithm>

#include <boost/locale/encoding_utf.hpp>

#include "widgets/text/text_fields.hpp"

namespace pathscope {
namespace {

std::u32string code_points(std::string_view text) {
  return boost::locale::conv::utf_to_utf<char32_t>(text.data(), text.data() + text.size());
}

}  // namespace

std::string as_editable(std::string_view text) {
  std::u32string letters = code_points(text);
  std::ranges::replace_if(letters, [](char32_t code) { return code > 0xffff; }, U'\ufffd');
  return boost::locale::conv::utf_to_utf<char>(letters);
}

std::string with_edit(std::string_view text, std::string_view shown, std::string_view edited,
                      std::size_t cursor) {
  const std::u32string before = code_points(shown);
  const std::u32string after = code_points(edited);
  const std::size_t most = std::min(before.size(), code_points(edited.substr(cursor)).size());
  std::size_t tail = 0;
  while (tail < most && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;
  std::size_t head = 0;
  while (head + tail < std::min(before.size(), after.size()) && before[head] == after[head]) ++head;
  return boost::locale::conv::utf_to_utf<char>(code_points(text).replace(
      head, before.size() - head - tail, after.substr(head, after.size() - head - tail)));
}

}  // namespace pathscope
