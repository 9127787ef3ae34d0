// XML whose elements know their line, so that a wrong one can be pointed at.
#pragma once

#include <string_view>

#include <pugixml.hpp>

namespace pathscope {

bool looks_like_xml(std::string_view text);

class Xml {
 public:
  // The text is UTF-8, whatever it declares, and must outlive this. Throws InputError with the
  // line.
  explicit Xml(std::string_view text);

  pugi::xml_node root() const { return document_.document_element(); }
  // Quickest for elements that are asked for in their order.
  int line_of(pugi::xml_node node) const { return line_at(node.offset_debug()); }

 private:
  int line_at(std::ptrdiff_t offset) const;

  std::string_view text_;
  pugi::xml_document document_;
  mutable std::size_t counted_until_ = 0;
  mutable int line_ = 1;
};

// The element's name without its namespace prefix.
std::string_view local_name(pugi::xml_node node);

}  // namespace pathscope
