#include "standards/materials.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "document/text.hpp"

namespace trammel {
namespace {

constexpr auto kMaterials = std::to_array<Material>({{"steel", 7850, "#9aa3ad"},
                                                     {"stainless steel", 8000, "#b9bfc6"},
                                                     {"cast iron", 7200, "#6d7075"},
                                                     {"aluminium", 2700, "#c6cbd1"},
                                                     {"brass", 8500, "#c9a74e"},
                                                     {"bronze", 8800, "#b07f45"},
                                                     {"copper", 8960, "#c47a52"},
                                                     {"titanium", 4430, "#8f9096"},
                                                     {"abs", 1040, "#e4e0d4"},
                                                     {"pla", 1240, "#6fa8dc"},
                                                     {"petg", 1270, "#7cc4c0"},
                                                     {"nylon", 1140, "#ece7d8"},
                                                     {"acetal", 1410, "#f1f1ed"},
                                                     {"polycarbonate", 1200, "#c4dbe6"},
                                                     {"pvc", 1400, "#8d969c"},
                                                     {"rubber", 1100, "#34363a"},
                                                     {"concrete", 2400, "#b3b0a7"},
                                                     {"glass fibre", 1800, "#cfd8c3"}});

}  // namespace

std::span<const Material> allMaterials() { return kMaterials; }

const Material* materialNamed(std::string_view written) {
  static const std::map<std::string, std::string> others = {{"aluminum", "aluminium"},
                                                            {"stainless", "stainless steel"},
                                                            {"pom", "acetal"},
                                                            {"mild steel", "steel"},
                                                            {"fiberglass", "glass fibre"}};
  std::string name = lower(written);
  std::ranges::replace(name, '_', ' ');
  if (others.contains(name)) name = others.at(name);
  const auto known = std::ranges::find_if(kMaterials, [&](const Material& material) { return name == material.name; });
  return known == kMaterials.end() ? nullptr : &*known;
}

}  // namespace trammel
