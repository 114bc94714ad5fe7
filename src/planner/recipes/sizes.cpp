#include "planner/recipes/sizes.hpp"

#include <algorithm>

namespace trammel::planner {

using enum Trait;

Sizes readSizes(Description& description, std::initializer_list<Trait> third) {
  Feature& part = description.part();
  const bool cube = description.mentions("cube");
  Sizes sizes;
  auto& [length, width, height] = sizes;
  Description::take(part, {Rectangular});
  const Trait listed = description.peek(part, Square).size() > 1 ? Square : Size;
  const std::vector<Stated> list = description.peek(part, listed);
  if (list.size() == 2 || list.size() == 3) {
    std::ranges::copy(list, sizes.begin());
    if (listed == Size || list[0].value == list[1].value) Description::accept(part, listed);
    if (!height) height = description.length(part, third);
    // "100 x 5, 60 wide".
    if (const auto wide = height ? std::nullopt : description.length(part, {Width})) {
      width = wide;
      height = list[1];
    }
  } else {
    length = description.length(part, {Length});
    width = description.length(part, {Width});
    height = description.length(part, third);
    // What is "100 wide, 60 high and 5 thick" lies on its back.
    for (auto* side : {&length, &width}) {
      if (!*side) *side = description.length(part, {Height, Depth});
    }
    if (!length && !width) length = width = description.length(part, {Square});
    if (list.size() == 1 && !length && !width && (cube || part.has(Square))) length = description.length(part, {Size});
  }
  if (!height) height = description.length(part, {Last});
  if (part.has(Square) || cube) {
    if (!length) length = width;
    if (!width) width = length;
    if (cube && !height) height = length;
    if (!length || (width && length->value == width->value)) {
      Description::take(part, {Square});
    }
  }
  return sizes;
}

}  // namespace trammel::planner
