#include "planner/recipes/edges.hpp"

#include <algorithm>

namespace trammel::planner {

using enum Trait;

std::vector<Feature*> edgeWork(Description& description) {
  std::vector<Feature*> features = description.all(Noun::Fillet);
  std::ranges::copy(description.all(Noun::Chamfer), std::back_inserter(features));
  std::erase_if(features,
                [](const Feature* feature) { return feature->owner != Noun::Part || feature->facts[0].used; });
  return features;
}

Parameter treatEdges(Description& description, Feature& feature, Draft& draft, const std::string& body,
                     const std::string& edges, const std::string& place, double assumed, double limit) {
  const bool fillet = feature.noun == Noun::Fillet;
  Description::build(feature);
  std::string stem = place;
  stem[0] = static_cast<char>(stem[0] - 'A' + 'a');
  const Parameter size =
      draft.length(stem + (fillet ? "_radius" : "_chamfer"), place + (fillet ? " radius" : " chamfer"),
                   description.length(feature, {fillet ? Radius : Distance}), assumed);
  draft.keepBelow(size, limit, "the room there is for it");
  const std::string skill = fillet ? "fillet" : "chamfer";
  const std::string step = draft.step(stem + "_" + skill, skill,
                                      {{"body", body}, {"edges", edges}, {fillet ? "radius" : "distance", size.name}});
  draft.check(fillet ? "radius" : "chamfer", {{"faces", step + ".face"}, {"equals", size.name}},
              size.figures + (fillet ? Covers() : coversOf(description.exactly(feature, Angle, 45))));
  return size;
}

std::optional<Parameter> treatCorners(Description& description, Draft& draft, const std::string& body, double shorter,
                                      bool roundOnly) {
  for (Feature* feature : edgeWork(description)) {
    if (feature->has(Top) || feature->has(Bottom) || feature->has(Inner) || feature->has(Bend)) continue;
    if (roundOnly && feature->noun != Noun::Fillet) continue;
    if (!Description::take(*feature, {Corner, Vertical})) {
      if (feature->noun != Noun::Fillet || feature->has(Edge) || feature->has(All)) continue;
      draft.assume("Rounded edges", "the four corners");
    }
    // "rounded corners and edges" asks for more than the corners.
    if (feature->has(Vertical)) Description::take(*feature, {Edge});
    Description::take(*feature, {All, Each, Outer});
    const auto count = description.exactly(*feature, Count, 4);
    Parameter size =
        treatEdges(description, *feature, draft, body, "|Z", "Corner", roundFigure(shorter / 12), shorter / 2);
    if (count) {
      draft.check("count",
                  {{"faces", draft.design()["steps"].back()["id"].get<std::string>() + ".face"}, {"equals", 4}},
                  count->figures);
    }
    return size;
  }
  return std::nullopt;
}

void treatRims(Description& description, Draft& draft, const std::string& body, double height,
               const std::string& sides) {
  bool topFree = true;
  bool bottomFree = true;
  for (Feature* feature : edgeWork(description)) {
    if (feature->has(Corner) || feature->has(Vertical) || feature->has(Inner) || feature->has(Bend)) continue;
    const bool named = feature->has(Top) || feature->has(Bottom);
    const bool every = !named && (feature->has(Edge) || feature->has(All) || feature->has(Each));
    const bool top = feature->has(Top) || !named;
    const bool bottom = feature->has(Bottom) || every;
    if ((top && !topFree) || (bottom && !bottomFree)) continue;
    topFree = topFree && !top;
    bottomFree = bottomFree && !bottom;
    Description::take(*feature, {Top, Bottom, Edge, All, Each, Outer});
    const bool upright = every && !sides.empty() && !description.mentions("faces perimeter rim rims");
    if (!named) {
      draft.assume(feature->noun == Noun::Fillet ? "Rounded edges" : "Chamfered edges",
                   upright ? "every outside edge"
                   : every ? "the outside of the top and the bottom"
                           : "the outside of the top");
    }
    std::string edges = top ? "outer(" + body + ".top)" : "";
    if (bottom) edges += (top ? " or outer(" : "outer(") + body + ".bottom)";
    if (upright) edges += " or " + sides;
    treatEdges(description, *feature, draft, body, edges,
               top && bottom ? "Edge"
               : top         ? "Top"
                             : "Bottom",
               std::min(1.0, roundFigure(height / 8)), top && bottom ? height / 2 : height);
  }
}

void confirmPlacement(Description& description, Draft& draft, const std::string& body) {
  Feature& part = description.part();
  Description::take(part, {Origin});
  if (part.has(Origin) || part.has(X)) Description::take(part, {Centre});
  if (const auto level = description.exactly(part, BottomZ, 0)) {
    draft.check("bounds", {{"body", body}, {"min", {nullptr, nullptr, 0}}}, level->figures);
  }
  const Covers centre = coversOf(description.exactly(part, X, 0)) + coversOf(description.exactly(part, Y, 0));
  if (!centre.empty()) draft.check("position", {{"faces", body + ".bottom"}, {"at", {{0, 0, nullptr}}}}, centre);
}

}  // namespace trammel::planner
