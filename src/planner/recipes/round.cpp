#include "planner/recipes/round.hpp"

#include <algorithm>

#include "planner/recipes/drilling.hpp"
#include "planner/recipes/edges.hpp"

namespace trammel::planner {
namespace {

using enum Trait;

Feature* findBore(Description& description, const RoundStyle& style) {
  if (const auto bores = description.all(Noun::Bore); !bores.empty()) return bores.front();
  for (Feature* holes : description.all(Noun::Hole)) {
    const std::vector<Stated> count = description.peek(*holes, Count);
    const bool one = count.empty() ? !holes->plural || style.holeIsBore : count[0].value == 1;
    if (one && !holes->has(Circle) && !holes->has(CircleRadius)) return holes;
  }
  return nullptr;
}

/// The stated size of a bore or a bolt circle, to make the assumptions fit it.
double statedSize(const Description& description, const Feature& feature, std::initializer_list<Trait> traits) {
  for (const Trait trait : traits) {
    const std::vector<Stated> stated = description.peek(feature, trait);
    if (!stated.empty()) return stated[0].value * (trait == Radius || trait == CircleRadius ? 2 : 1);
  }
  return 0;
}

/// Reads "20 x 10 x 2" and "Ø20 x Ø10": of two diameters the larger is outside, and the height comes last.
void readList(Description& description, Draft& draft, Feature& bore, std::optional<Stated>& outside,
              std::optional<Stated>& height) {
  Feature& part = description.part();
  std::vector<Stated> list = description.peek(part, Size);
  if (outside || list.size() < 2 || list.size() > 3) return;
  const bool bored = statedSize(description, bore, {Diameter, Radius, Thread}) > 0;
  const bool diameters = list.size() == 3 || height || description.figure(list[1].figures[0]).prefix == "ø";
  // "washer 20 x 10" could give a bore or a height.
  if (diameters == bored || (list.size() == 3 && height)) return;
  Description::accept(part, Size);
  if (list.size() == 3 || !diameters) height = list.back();
  if (diameters && list[0].value < list[1].value) std::swap(list[0], list[1]);
  outside = list[0];
  draft.assume("Order of " + list[0].text, diameters ? "the two diameters first" : "diameter, then height");
  if (!diameters) return;
  const Figure& inside = description.figure(list[1].figures[0]);
  bore.facts.push_back({Diameter, list[1].figures, inside.first, inside.end});
}

}  // namespace

void buildRound(Description& description, Draft& draft, const RoundStyle& style) {
  draft.title(style.title);
  Feature& part = description.part();
  Description::take(part, {Round, Vertical});
  Feature implied;
  Feature* named = findBore(description, style);
  Feature& bore = named != nullptr ? *named : implied;
  // "an M6 washer".
  if (const auto thread = std::ranges::find(part.facts, Thread, &Fact::trait);
      style.holeIsBore && thread != part.facts.end() &&
      statedSize(description, bore, {Diameter, Radius, Thread}) == 0) {
    bore.facts.push_back(*thread);
    thread->used = true;
  }

  auto statedOutside = description.length(part, {Outside});
  if (!statedOutside) statedOutside = description.diameter(part);
  if (statedOutside) Description::take(part, {Outer});
  auto statedHeight = description.length(part, {Thickness, Length, Height, Depth, Last});
  readList(description, draft, bore, statedOutside, statedHeight);
  if (!statedHeight && statedOutside) statedHeight = description.length(part, {Width});
  const double boreSize = statedSize(description, bore, {Diameter, Radius, Thread});
  // "an 80 mm flange" is that wide, and "a 10 mm M3 spacer" that long.
  if (!statedOutside && !style.holeIsBore) statedOutside = description.length(part, {Size});
  if (!statedHeight && style.holeIsBore && boreSize > 0 && (statedOutside || style.slenderness >= 0.5)) {
    statedHeight = description.length(part, {Size});
  }

  std::vector<Feature*> circles = description.all(Noun::Hole);
  std::erase(circles, named);
  const double circle = circles.empty() ? 0 : statedSize(description, *circles[0], {Circle, CircleRadius});
  const double fitting = circle > 0 ? circle * 1.3 : boreSize * (style.holeIsBore ? 2 : 3);
  const Parameter outside = draft.length("outside_diameter", "Outside diameter", statedOutside,
                                         fitting > 0 ? roundFigure(fitting) : style.diameter);
  const bool slender = style.slenderness >= 0.5;
  const Parameter height = draft.length(slender ? "length" : "thickness", slender ? "Length" : "Thickness",
                                        statedHeight, roundFigure(outside.value * style.slenderness));
  draft.step(style.id, "cylinder", {{"diameter", outside.name}, {"height", height.name}});
  draft.check("size", {{"body", style.id}, {"equals", Json::array({outside.name, outside.name, height.name})}},
              height.figures);
  draft.check("diameter", {{"faces", style.id + ".side"}, {"equals", outside.name}}, outside.figures);
  confirmPlacement(description, draft, style.id);
  treatRims(description, draft, style.id, height.value, "");

  Surface top{style.id, style.id + ".top", outside.value, outside.value, outside.value / 2, height.value};
  double mouth = 0;
  if (named != nullptr || boreSize > 0 || style.bored) {
    const double assumed = circle > 0 ? circle / 2 : outside.value * (style.holeIsBore ? 0.5 : 0.375);
    const Drilling drilling =
        readDrilling(description, bore, draft, "bore", "Bore", roundFigure(assumed), height.value);
    if (drilling.diameter) draft.keepBelow(*drilling.diameter, outside.value, "the outside diameter");
    Description::take(bore, {Centre, Vertical, One, Inner});
    Layout layout = centred();
    layout.covers = coversOf(description.exactly(bore, Count, 1));
    drill(draft, top, "bore", drilling, layout);
    mouth = drilling.mouth;
  }
  for (Feature* holes : circles) {
    const double assumed = roundFigure(std::min(outside.value / 13, (outside.value - mouth) / 5));
    const Drilling drilling = readDrilling(description, *holes, draft, "hole", "Bolt hole", assumed, height.value);
    const double midway = mouth > 0 ? (outside.value + mouth) / 2 : outside.value * 0.7;
    drill(draft, top, "holes", drilling, onCircle(description, *holes, draft, roundFigure(midway)));
  }
}

}  // namespace trammel::planner
