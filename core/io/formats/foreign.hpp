// Formats that users may try to open, but that Pathscope cannot read.
#pragma once

#include "io/formats/file_format.hpp"

namespace pathscope {

// Opening any of these throws an InputError that names the format and says what to do instead.
std::vector<FileFormat> foreign_formats();

// Throws such an error if the bytes begin with the signature of a foreign binary format.
void refuse_foreign_format(std::string_view bytes);

// A format whose reader only throws InputError with the message `refusal`.
FileFormat refused(FileFormat::Within within, const char* refusal,
                   std::function<bool(const FileSource&)> has_signature);

}  // namespace pathscope
