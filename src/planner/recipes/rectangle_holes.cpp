#include "planner/recipes/rectangle_holes.hpp"

#include <algorithm>
#include <cmath>

namespace trammel::planner {
namespace {

using enum Trait;

/// "at X = ±35, Y = ±20". Without ± a coordinate could count from a corner, unless the request centres the part.
std::optional<Layout> atCoordinates(Description& description, Feature& holes, Draft& draft) {
  std::array<std::vector<std::pair<double, Json>>, 2> places;
  for (const Trait axis : {X, Y}) {
    const std::vector<Stated> stated = description.peek(holes, axis);
    if (stated.size() != 1) return std::nullopt;
    const bool both = description.figure(stated[0].figures[0]).prefix == "±";
    if (!both && stated[0].value != 0 && !description.part().has(Origin)) return std::nullopt;
  }
  Layout layout;
  for (const Trait axis : {X, Y}) {
    Stated stated = description.peek(holes, axis)[0];
    Description::accept(holes, axis);
    layout.covers = layout.covers + stated.figures;
    auto& along = places.at(axis == X ? 0 : 1);
    const bool both = description.figure(stated.figures[0]).prefix == "±";
    const bool negative = stated.value < 0;
    stated.value = std::abs(stated.value);
    if (stated.value == 0) {
      along.emplace_back(0, 0);
      continue;
    }
    const Parameter offset =
        draft.length(axis == X ? "hole_x" : "hole_y", axis == X ? "Hole offset in X" : "Hole offset in Y", stated, 0);
    if (both || negative) along.emplace_back(-offset.value, "-" + offset.name);
    if (both || !negative) along.emplace_back(offset.value, offset.name);
  }
  for (const auto& [x, xExpression] : places[0]) {
    for (const auto& [y, yExpression] : places[1]) {
      layout.centres.push_back({x, y});
      layout.args["at"].push_back(Json::array({xExpression, yExpression}));
      layout.expected["at"].push_back(Json::array({xExpression, yExpression, nullptr}));
    }
  }
  layout.expected["count"] = layout.centres.size();
  if (const auto count = description.peek(holes, Count);
      !count.empty() && count[0].value == static_cast<double>(layout.centres.size())) {
    layout.covers = layout.covers + coversOf(description.count(holes));
  }
  return layout;
}

}  // namespace

void drillRectangle(Description& description, Draft& draft, Surface& surface, const Outline& outline) {
  const double shorter = std::min(surface.length, surface.width);
  for (const Noun noun : {Noun::Bore, Noun::Hole}) {
    for (Feature* each : description.all(noun)) {
      Feature& holes = *each;
      const std::vector<Stated> count = description.peek(holes, Count);
      const bool several = holes.plural || holes.has(Each) || holes.has(Grid) ||
                           description.says(holes, All, "end ends") || (!count.empty() && count[0].value != 1);
      const auto listed = noun == Noun::Hole ? atCoordinates(description, holes, draft) : std::nullopt;
      const bool single = noun == Noun::Bore || (!several && !listed);
      const Drilling drilling =
          readDrilling(description, holes, draft, single ? "bore" : "hole", single ? "Centre hole" : "Hole",
                       roundFigure(shorter / (single ? 4 : 12)), surface.thickness);
      Description::take(holes, {Vertical});
      if (single) {
        if (!Description::take(holes, {Centre}) && noun == Noun::Hole) draft.assume("Hole position", "the middle");
        Description::take(holes, {One});
        Layout layout = centred();
        layout.covers = coversOf(description.exactly(holes, Count, 1));
        drill(draft, surface, "bore", drilling, layout);
      } else if (listed) {
        drill(draft, surface, "holes", drilling, *listed);
      } else if (holes.has(Circle) || holes.has(CircleRadius)) {
        drill(draft, surface, "holes", drilling, onCircle(description, holes, draft, roundFigure(shorter * 0.7)));

      } else {
        const double rim = (outline.lengthValue - surface.length) / 2;
        const double clear =
            std::max(drilling.mouth * 0.75 + surface.cornerRadius * 0.3, std::min(drilling.mouth * 1.5, shorter / 5));
        drillGrid(description, holes, draft, surface, outline, drilling, roundFigure(rim + clear));
      }
    }
  }
}

}  // namespace trammel::planner
