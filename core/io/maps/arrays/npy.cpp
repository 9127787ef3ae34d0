#include "io/maps/arrays/npy.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <boost/locale/encoding_utf.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "io/bytes.hpp"
#include "io/maps/grids/conventions.hpp"

namespace pathscope {
namespace {

// What follows a key of the header's dictionary.
std::string_view npy_entry(std::string_view header, std::string_view key) {
  const std::size_t at = header.find(':', header.find(key));
  if (at == std::string_view::npos)
    throw input_error("the array's header lacks {}", in_quotes(key));
  return trim(header.substr(at + 1));
}

Cell npy_size(std::string_view header) {
  const std::string_view shape = npy_entry(header, "shape");
  std::vector<std::int64_t> sides;
  for (const std::string_view word : split(shape.substr(0, shape.find(')')), "(, L"))
    sides.push_back(static_cast<std::int64_t>(std::clamp(parse_real(word).value_or(0), 0.0, 1e9)));
  const std::string stated = fmt::format("({})", fmt::join(sides, ", "));
  while (sides.size() > 2 && contains(sides, 1)) sides.erase(std::ranges::find(sides, 1));
  if (sides.size() != 2)
    throw input_error("the array has the shape {}, and a map has two dimensions", stated);
  check_map_size(sides[1], sides[0]);
  return {static_cast<int>(sides[1]), static_cast<int>(sides[0])};
}

// IEEE 754's half precision: a sign, 5 bits of exponent and 10 of fraction.
double half_precision(std::uint64_t bits) {
  const auto exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  double value =
      exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 31) value = fraction == 0 ? INFINITY : NAN;
  return (bits & 0x8000) != 0 ? -value : value;
}

struct NpyType {
  char kind;
  std::size_t size;
  bool is_big_endian;

  SymbolId symbol(std::string bytes, SymbolIndex& index) const {
    if (is_big_endian) std::ranges::reverse(bytes);
    const std::uint64_t bits = little_endian(bytes);
    if (kind == 'S') return index.of_text(bytes);
    if (kind == 'U')
      return index.of_text(boost::locale::conv::utf_to_utf<char>(
          std::u32string(bits != 0, static_cast<char32_t>(bits))));
    if (kind == 'f' && size == 2) return index.of_number(half_precision(bits));
    if (kind == 'f')
      return index.of_number(size == 8 ? std::bit_cast<double>(bits)
                                       : std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    const std::size_t spare = 64 - 8 * size;
    return index.of_number(
        kind == 'i' ? static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare)
                    : static_cast<double>(bits));
  }
};

NpyType npy_type(std::string_view header) {
  const std::string_view entry = npy_entry(header, "descr").substr(0, 20);
  const auto known = split("b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 S1 U1", " ");
  if (entry.size() < 5 || entry[4] != entry[0] || !contains(known, entry.substr(2, 2)))
    throw input_error("an array of the type {} is not read; save one of numbers",
                      in_quotes(entry.substr(0, entry.find(','))));
  return {entry[2], entry[2] == 'U' ? 4 : static_cast<std::size_t>(entry[3] - '0'),
          entry[1] == '>'};
}

}  // namespace

bool looks_like_npy(std::string_view bytes) {
  return bytes.starts_with("\x93NUMPY");
}

SymbolTable read_npy(std::string_view bytes) {
  const auto take = [&](std::size_t count) {
    if (count > bytes.size()) throw InputError("the array is cut short");
    return std::exchange(bytes, bytes.substr(count)).substr(0, count);
  };
  const bool is_first_version = take(8)[6] == 1;
  const std::string_view header = take(little_endian(take(is_first_version ? 2 : 4)));
  const NpyType type = npy_type(header);
  const auto [width, height] = npy_size(header);
  const bool by_columns = npy_entry(header, "fortran_order").starts_with("True");
  const std::string_view values = take(type.size * width * height);
  SymbolIndex index;
  Grid cells(width, height);
  for (int y = 0; y < height; ++y) {
    const auto row = cells.edit_row(y);
    for (int x = 0; x < width; ++x)
      row[x] =
          type.symbol(std::string(values.substr(
                          type.size * (by_columns ? x * height + y : y * width + x), type.size)),
                      index);
  }
  SymbolTable table = index.table_of(std::move(cells));
  follow_conventions(table, Spelling::Fields);
  if (!bytes.empty()) table.notes.emplace_back("What follows the first array is passed over.");
  return table;
}

}  // namespace pathscope
