#include "io/text/decoding.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>
#include <iconv.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/text/csv.hpp"

namespace pathscope {
namespace {

constexpr const char* kSaveAsUtf8 = "save it as UTF-8, which a spreadsheet calls \"CSV UTF-8\"";

std::string stated_encoding(std::string_view bytes) {
  if (bytes.starts_with(std::string_view("\xff\xfe\0\0", 4))) return "UTF-32LE";
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  if (!bytes.starts_with("<?xml")) return "UTF-8";
  const auto words = split(bytes.substr(0, bytes.substr(0, 200).find("?>") + 1), " \t\r\n=\"'?");
  const auto key = std::ranges::find(words, "encoding");
  // A declaration that can be read byte by byte is not in UTF-16, whatever it says.
  if (words.end() - key < 2 || lower_case(key[1]).starts_with("utf")) return "UTF-8";
  return std::string(key[1]);
}

std::string as_utf8(std::string& bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw input_error("is in the encoding {}; {}", in_quotes(encoding), kSaveAsUtf8);
  std::string text(encoding == "UTF-8" ? bytes.size() : 3 * bytes.size(), 0);
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &from, &unread, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  if (unread > 0)
    throw InputError(fmt::format("is not {} text; {}", encoding, kSaveAsUtf8),
                     1 + static_cast<int>(std::ranges::count(text, '\n')));
  return text;
}

}  // namespace

std::string decode_text(std::string bytes) {
  const std::string encoding = stated_encoding(bytes);
  if (encoding == "UTF-8" && contains(bytes, '\0'))
    throw input_error("is a binary file of a kind that is not known. If it is text, {}",
                      kSaveAsUtf8);
  // The largest maps are ASCII, and need no second copy.
  if (!is_ascii(bytes)) bytes = as_utf8(bytes, encoding);
  if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, 3);
  // Old DOS editors end a file with Ctrl+Z.
  if (bytes.ends_with('\x1a')) bytes.pop_back();
  return bytes;
}

}  // namespace pathscope
