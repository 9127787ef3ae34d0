// People's names, in any script, as they are spoken and as the names of files.
#pragma once

#include <string>
#include <string_view>

namespace pathscope {

// "First Last" for "Last, First", with single spaces.
std::string spoken_name(std::string_view name);

// A file name that every system allows, and that cannot lead out of its folder.
std::string file_name_for(std::string_view name);

}  // namespace pathscope
