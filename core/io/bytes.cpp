#include "io/bytes.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <zlib.h>
#include <zstd.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace pathscope {
namespace {

namespace recoding = boost::archive::iterators;

bool inflates_to(std::string_view bytes, std::string& out) {
  constexpr int kEitherHeader = MAX_WBITS + 32;
  z_stream stream = {};
  if (inflateInit2(&stream, kEitherHeader) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  const bool fits = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return fits;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  using Encoder =
      recoding::base64_from_binary<recoding::transform_width<std::string_view::iterator, 6, 8>>;
  const std::string text(Encoder(bytes.begin()), Encoder(bytes.end()));
  return text + std::string((3 - bytes.size() % 3) % 3, '=');
}

std::string from_base64(std::string_view text) {
  using Decoder = recoding::transform_width<recoding::binary_from_base64<const char*>, 8, 6>;
  std::string letters(text);
  std::erase_if(letters,
                [](char letter) { return letter == '=' || (letter >= 0 && letter <= ' '); });
  const std::size_t size = letters.size() * 3 / 4;
  // The decoder reads whole groups of four.
  letters.append((4 - letters.size() % 4) % 4, 'A');
  try {
    std::string bytes(Decoder(letters.data()), Decoder(letters.data() + letters.size()));
    bytes.resize(size);
    return bytes;
  } catch (const recoding::dataflow_exception&) {
    throw InputError("the data is not base64");
  }
}

std::string packed(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string out(size, 0);
  if (compress2(reinterpret_cast<Bytef*>(out.data()), &size,
                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(),
                Z_BEST_COMPRESSION) != Z_OK)
    throw std::bad_alloc();
  out.resize(size);
  return out;
}

std::string unpacked(std::string_view bytes, std::string_view method, std::size_t size) {
  if (method != "zlib" && method != "gzip" && method != "zstd")
    throw input_error("the compression {} is not known", in_quotes(method));
  std::string out(size, 0);
  if (method == "zstd" ? ZSTD_decompress(out.data(), size, bytes.data(), bytes.size()) == size
                       : inflates_to(bytes, out))
    return out;
  throw input_error("the {} data is broken, or does not unpack to {}", method,
                    counted(size, "byte"));
}

}  // namespace pathscope
