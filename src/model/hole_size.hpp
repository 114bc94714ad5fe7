#pragma once

// How the `hole` skill and the `holes` check both state a hole's size.
#include "document/declaration.hpp"
#include "model/args.hpp"
#include "standards/threads.hpp"

namespace trammel {

Arguments holeSizeArguments();

struct HoleSize {
  double diameter;
  std::optional<ThreadSize> screw;
  bool tapped;
};
HoleSize holeSizeOf(const Args& args);

}  // namespace trammel
