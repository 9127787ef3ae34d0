// The bytes of a file to be written. A long file is produced piece by piece while it is written.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace pathscope {

using ByteSink = std::function<void(std::string_view)>;

struct Contents {
  Contents(std::string bytes)
      : write([bytes = std::move(bytes)](const ByteSink& sink) { sink(bytes); }) {}
  explicit Contents(std::function<void(const ByteSink&)> writer) : write(std::move(writer)) {}

  std::function<void(const ByteSink&)> write;  // to be called once
  std::string warning;                         // what the user should know about the file
};

}  // namespace pathscope
