#include "io/text/folding.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "base/text.hpp"

namespace pathscope {
namespace {

using LetterMap = utf8proc_custom_func;

// Empty for bytes that are not UTF-8.
std::string mapped(std::string_view text, int options, LetterMap map_letter) {
  utf8proc_uint8_t* letters = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text),
                          &letters, static_cast<utf8proc_option_t>(options), map_letter, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(letters, std::free);
  return size > 0 ? std::string(letters, letters + size) : "";
}

// Only these marks are dropped. Those of Indian scripts and of Thai are vowels.
bool is_accent(char32_t code) {
  return code >= 0x300 && code <= 0x36f;
}

utf8proc_int32_t plain_letter(utf8proc_int32_t code, void* /*unused*/) {
  // Unicode does not take these apart, but people type them without their strokes.
  constexpr std::u32string_view kStroked = U"øłđðħı";
  constexpr std::u32string_view kPlainLetters = U"olddhi";
  constexpr char32_t kIgnored = 0xad;  // a soft hyphen
  const auto letter = static_cast<char32_t>(code);
  if (is_accent(letter)) return kIgnored;
  if (const std::size_t at = kStroked.find(letter); at != std::u32string_view::npos)
    return static_cast<utf8proc_int32_t>(kPlainLetters[at]);
  return is_part_of_word(letter) ? code : ' ';
}

}  // namespace

bool is_part_of_word(char32_t code) {
  const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(code));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

std::vector<std::string> folded_words(std::string_view text) {
  const std::string apart =
      mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD, nullptr);
  const std::string plain = mapped(apart, UTF8PROC_COMPOSE | UTF8PROC_IGNORE, plain_letter);
  const auto words = split(plain, " ");
  return {words.begin(), words.end()};
}

std::string composed(std::string_view text) {
  return is_ascii(text) ? std::string(text) : mapped(text, UTF8PROC_COMPOSE, nullptr);
}

std::string spelling_key(std::string_view name) {
  if (name.size() > 1 && name.ends_with('.')) name.remove_suffix(1);
  return is_ascii(name)
             ? lower_case(name)
             : mapped(name, UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD, nullptr);
}

std::string plain_heading(std::string_view heading) {
  constexpr int kLongestHeading = 100;
  return join(folded_words(shortened(heading, kLongestHeading)), "");
}

bool is_among(std::string_view word, std::string_view words) {
  return contains(split(words, " "), word);
}

}  // namespace pathscope
