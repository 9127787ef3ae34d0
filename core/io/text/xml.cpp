#include "io/text/xml.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {

bool looks_like_xml(std::string_view text) {
  return trim(text).starts_with('<') && trim(text).substr(1, 1).find_first_of("<>^.# ") != 0;
}

Xml::Xml(std::string_view text) : text_(text) {
  const pugi::xml_parse_result result =
      document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!result)
    throw InputError("broken XML: " + lower_case(result.description()), line_at(result.offset));
}

int Xml::line_at(std::ptrdiff_t offset) const {
  const auto until =
      static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(text_)));
  const auto [first, last] = std::minmax(until, counted_until_);
  const auto breaks = static_cast<int>(std::ranges::count(text_.substr(first, last - first), '\n'));
  line_ += until > counted_until_ ? breaks : -breaks;
  counted_until_ = until;
  return line_;
}

std::string_view local_name(pugi::xml_node node) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1);
}

}  // namespace pathscope
