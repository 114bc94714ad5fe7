#pragma once

#include <functional>

#include "geometry/body.hpp"

namespace trammel {

/// `make(size)`, with OCCT's own failures turned into errors. Where it fails, the error has the code `tooLarge` and
/// names the largest size that was seen to work, or the code `impossible` where no size does.
Body makeOrFindLargest(double size, const std::function<Body(double)>& make, const std::string& what,
                       const std::string& tooLarge, const std::string& impossible, const std::string& hint);

}  // namespace trammel
