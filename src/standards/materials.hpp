#pragma once

#include <span>
#include <string_view>

namespace trammel {

struct Material {
  const char* name;
  /// kg/m³, typical of the family.
  double density;
  const char* colour;
};

std::span<const Material> allMaterials();
/// In any case and in either spelling; null if it is not known.
const Material* materialNamed(std::string_view written);

}  // namespace trammel
