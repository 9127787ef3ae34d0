#include "io/graphs/dot/dot_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include <boost/locale/encoding_utf.hpp>

#include "base/text.hpp"

namespace pathscope {
namespace {

// HTML's names for letters that follow each other in Unicode. A dash stands for one without a name.
struct EntityRun {
  char32_t first;
  std::string_view names;
};
constexpr auto kEntityRuns = std::to_array<EntityRun>({
    {U'"', "quot - - - amp apos"},
    {U'<', "lt - gt"},
    {0xa0,
     "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
     "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
     "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc "
     "Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute "
     "THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml "
     "igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave "
     "uacute ucirc uuml yacute thorn yuml"},
    {0x152, "OElig oelig"},
    {0x160, "Scaron scaron"},
    {0x391,
     "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho - "
     "Sigma Tau Upsilon Phi Chi Psi Omega"},
    {0x3b1,
     "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho "
     "sigmaf sigma tau upsilon phi chi psi omega"},
    {0x2013, "ndash mdash - - - lsquo rsquo sbquo - ldquo rdquo bdquo"},
    {0x2190, "larr uarr rarr darr harr"},
    {0x221e, "infin"},
});

// `name` is what stands between & and ;.
std::optional<char32_t> entity_code(std::string_view name) {
  if (name.starts_with('#')) {
    const bool is_hex = lower_case(name).starts_with("#x");
    std::uint32_t code = 0;
    const char* end = name.data() + name.size();
    const auto read = std::from_chars(name.data() + (is_hex ? 2 : 1), end, code, is_hex ? 16 : 10);
    return read.ptr == end && code > 0 ? std::optional<char32_t>(code) : std::nullopt;
  }
  for (const auto& [first, names] : kEntityRuns) {
    const auto all = split(names, " ");
    if (const auto found = std::ranges::find(all, name); found != all.end() && name != "-")
      return first + static_cast<char32_t>(found - all.begin());
  }
  return std::nullopt;
}

// Adds the letter of the entity that begins the text to `shown`. Returns the entity's length, or 0.
std::size_t take_entity(std::string_view text, std::string& shown) {
  constexpr std::size_t kLongestEntity = 12;
  const std::size_t end = text.substr(0, kLongestEntity).find(';');
  const auto code =
      end != std::string_view::npos ? entity_code(text.substr(1, end - 1)) : std::nullopt;
  if (!code) return 0;
  shown += boost::locale::conv::utf_to_utf<char>(std::u32string{*code == 0xa0 ? U' ' : *code});
  return end + 1;
}

}  // namespace

std::string shown_dot_text(std::string_view text, std::string_view node_name) {
  std::string shown;
  while (!text.empty()) {
    std::size_t taken = text[0] == '&' ? take_entity(text, shown) : 0;
    if (text.size() > 1 && text[0] == '\\') {
      const bool ends_line = text[1] == 'n' || text[1] == 'l' || text[1] == 'r';
      shown += text[1] == 'N' ? node_name : ends_line ? " " : text.substr(1, 1);
      taken = 2;
    }
    if (taken == 0) shown += text[0] == '\n' || text[0] == '\r' || text[0] == '\t' ? ' ' : text[0];
    text.remove_prefix(std::max<std::size_t>(taken, 1));
  }
  return shown;
}

std::string dot_name(std::string_view name) {
  std::string quoted = "\"";
  for (std::size_t at = 0; at < name.size(); ++at) {
    std::string unused;
    if (name[at] == '"' || name[at] == '\\') quoted += '\\';
    quoted += name[at];
    if (name[at] == '&' && take_entity(name.substr(at), unused) > 0) quoted += "amp;";
  }
  return quoted + "\"";
}

}  // namespace pathscope
