// The table of formats: each with the signature by which it is known, and its reader.
#pragma once

#include <functional>

#include "io/formats/file_source.hpp"

namespace pathscope {

struct FileFormat {
  // Where the signature is looked for. No file has two signatures of the same kind, so the order of
  // those rows does not matter. A file without a signature tries the Unmarked formats in order.
  enum class Within { Bytes, Text, Xml, Tree, Unmarked };

  std::string name;
  Within within;
  std::function<bool(const FileSource&)> has_signature;
  std::function<Loaded(const FileSource&)> open;
  bool may_hold_trace = false;
};

// The formats that can be read, and then those that are only recognised in order to refuse them.
const std::vector<FileFormat>& file_formats();

// The first format of the kind `within` that fits, or null. For Unmarked, one always fits.
const FileFormat* format_of(const FileSource& source, FileFormat::Within within);

}  // namespace pathscope
