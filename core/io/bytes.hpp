// Numbers and blocks in binary files.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pathscope {

// Reads up to eight bytes as one number, the least significant byte first.
inline std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t value = 0;
  for (std::size_t at = bytes.size(); at-- > 0;)
    value = value << 8 | static_cast<unsigned char>(bytes[at]);
  return value;
}

std::string to_base64(std::string_view bytes);
// Spaces and line ends are ignored. Throws InputError.
std::string from_base64(std::string_view text);

// Compresses with zlib.
std::string packed(std::string_view bytes);

// Decompresses with `method`: "zlib", "gzip" or "zstd". Throws InputError unless the result is
// exactly `size` bytes. It never allocates more than that.
std::string unpacked(std::string_view bytes, std::string_view method, std::size_t size);

}  // namespace pathscope
