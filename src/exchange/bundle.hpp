#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <TopoDS_Shape.hxx>
#include <gp_Trsf.hxx>

namespace trammel {

using Bytes = std::vector<uint8_t>;

/// A body as files hold it.
struct Placed {
  /// A path, whose "/" gives the assembly tree.
  std::string name;
  /// Instances share it.
  TopoDS_Shape part;
  gp_Trsf placement{};
  /// "#rrggbb" in sRGB, or empty.
  std::string colour{};
  /// Where it is empty, the part takes the name of its first instance.
  std::string partName{};
};

/// The bytes that carry bodies between the kernel and the STEP module. Shared parts stay shared.
Bytes packBundle(const std::vector<Placed>& bodies);
std::vector<Placed> unpackBundle(const Bytes& bundle);

}  // namespace trammel
