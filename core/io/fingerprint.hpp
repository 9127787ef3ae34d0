// Tells whether a file still holds what was read from it or written to it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pathscope {

// The size and a hash of a file's bytes, or empty if they are not known. The modification time is
// not used: it can change while the bytes do not, and is too coarse on some disks. Another build
// may hash differently, which only costs the user a question.
using Fingerprint = std::string;

Fingerprint fingerprint_of(std::string_view bytes);

// Whether the file differs from `known`, so that saving would destroy someone else's change. False
// for a file that is gone.
bool changed_on_disk(const std::filesystem::path& path, const Fingerprint& known);

}  // namespace pathscope
