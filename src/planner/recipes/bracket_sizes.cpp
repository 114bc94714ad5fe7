#include "planner/recipes/bracket_sizes.hpp"

#include <algorithm>

namespace trammel::planner {
namespace {

using enum Trait;

/// A second value that differs from the first is dropped, and so stays unchecked and is reported as unused.
void offer(std::optional<Stated>& slot, const std::optional<Stated>& stated) {
  if (!slot) {
    slot = stated;
  } else if (stated && stated->value == slot->value) {
    slot->figures = slot->figures + stated->figures;
  }
}

/// "base 60 x 30 x 4". The size that the two legs share is the width; failing that, the second is.
void readLeg(Description& description, Draft& draft, Feature& leg, std::vector<Stated> list,
             const std::vector<Stated>& other, std::optional<Stated>& length, BracketSizes& sizes) {
  // A height after the base is the bracket's.
  offer(length,
        leg.noun == Noun::Base ? description.length(leg, {Length, Depth}) : description.length(leg, {Height, Length}));
  if (list.empty() || list.size() > 3) return;
  Description::accept(leg, Size);
  if (list.size() > 1) {
    const auto isWidth = [&](const Stated& size) {
      if (sizes.width) return sizes.width->value == size.value;
      return other.size() > 1 && (other[0].value == size.value || other[1].value == size.value);
    };
    if (isWidth(list[0]) && !isWidth(list[1])) std::swap(list[0], list[1]);
    if (!isWidth(list[1])) draft.assume("Order of " + list[0].text, "out from the bend, then along it");
    offer(sizes.width, list[1]);
  }
  offer(length, list[0]);
  if (list.size() == 3) offer(sizes.thickness, list[2]);
}

void readOverall(Description& description, Draft& draft, BracketSizes& sizes) {
  Feature& part = description.part();
  const std::vector<Stated> list = description.peek(part, Size);
  if (list.size() < 2 || list.size() > 4) return;
  Description::accept(part, Size);
  offer(sizes.base, list[0]);
  offer(sizes.upright, list[1]);
  std::string order = "base × upright";
  if (list.size() == 4) {
    const bool thinLast = list[3].value <= list[2].value;
    offer(sizes.width, list[thinLast ? 2 : 3]);
    offer(sizes.thickness, list[thinLast ? 3 : 2]);
    order += thinLast ? " × width × thickness" : " × thickness × width";
  } else if (list.size() == 3) {
    const bool thin = !sizes.thickness && (sizes.width || list[2].value <= std::min(list[0].value, list[1].value) / 5);
    offer(thin ? sizes.thickness : sizes.width, list[2]);
    order += thin ? " × thickness" : " × width";
  }
  draft.assume("Order of " + list[0].text, order);
}

}  // namespace

BracketSizes readBracketSizes(Description& description, Draft& draft) {
  BracketSizes sizes;
  Feature& part = description.part();
  Feature& base = description.only(Noun::Base);
  Feature& upright = description.only(Noun::Upright);
  Feature& legs = description.only(Noun::Legs);
  for (Feature* feature : {&part, &base, &upright, &legs}) {
    if (feature != &part) Description::build(*feature);
    offer(sizes.thickness, description.length(*feature, {Thickness}));
    offer(sizes.width, description.length(*feature, {Width}));
  }
  const std::vector<Stated> baseList = description.peek(base, Size);
  const std::vector<Stated> uprightList = description.peek(upright, Size);
  readLeg(description, draft, base, baseList, uprightList, sizes.base, sizes);
  readLeg(description, draft, upright, uprightList, baseList, sizes.upright, sizes);
  offer(sizes.upright, description.length(base, {Height}));

  Description::take(legs, {Each});
  const Trait listed = legs.has(Size) ? Size : Length;
  if (const auto list = description.peek(legs, listed);
      list.size() == 2 || (list.size() == 1 && (legs.plural || legs.has(Each)))) {
    Description::accept(legs, listed);
    offer(sizes.base, list.front());
    offer(sizes.upright, list.back());
  }
  readOverall(description, draft, sizes);
  for (Feature* feature : {&part, &legs}) {
    offer(sizes.upright, description.length(*feature, {Height}));
    // Once both legs are known, "long" can only be along the bend.
    for (const Trait trait : {Depth, Length}) {
      offer(sizes.base ? sizes.width : sizes.base, description.length(*feature, {trait}));
    }
  }
  if (!sizes.thickness) sizes.thickness = description.length(part, {Last});
  return sizes;
}

}  // namespace trammel::planner
