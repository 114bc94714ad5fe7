#include <algorithm>

#include "planner/recipes/bracket_holes.hpp"
#include "planner/recipes/bracket_sizes.hpp"
#include "planner/recipes/edges.hpp"
#include "planner/recipes/recipe.hpp"

namespace trammel::planner {
namespace {

using enum Trait;

void buildBracket(Description& description, Draft& draft) {
  draft.title("L-bracket");
  const BracketSizes sizes = readBracketSizes(description, draft);
  const Parameter base =
      draft.length("base_length", "Base length", sizes.base, sizes.upright ? sizes.upright->value : 50);
  const Parameter upright = draft.length("height", "Upright height", sizes.upright, base.value);
  const double shorter = std::min(base.value, upright.value);
  const Parameter width = draft.length("width", "Width", sizes.width, roundFigure(shorter * 0.75));
  const Parameter thickness = draft.length("thickness", "Thickness", sizes.thickness, roundFigure(shorter / 12));
  draft.keepBelow(thickness, shorter, "the shorter leg");
  draft.assume("Leg sizes", "outside, including the other leg's thickness");

  const Json corner = {0, "-" + width.name + " / 2", 0};
  const std::string side = width.name + " / 2";
  draft.step("bracket", "box", {{"min", corner}, {"max", Json::array({base.name, side, thickness.name})}});
  draft.step("upright", "box",
             {{"body", "bracket"},
              {"mode", "add"},
              {"min", corner},
              {"max", Json::array({thickness.name, side, upright.name})}});
  draft.check("size", {{"body", "bracket"}, {"equals", Json::array({base.name, width.name, upright.name})}},
              base.figures + width.figures + upright.figures);
  draft.check("distance", {{"between", Json::array({"bracket.bottom", "bracket.top"})}, {"equals", thickness.name}},
              thickness.figures);
  draft.check("distance", {{"between", Json::array({"upright.left", "upright.right"})}, {"equals", thickness.name}});
  if (const auto angle = description.exactly(description.part(), Angle, 90)) {
    draft.check("angle", {{"between", Json::array({"bracket.top", "upright.right"})}, {"equals", 90}}, angle->figures);
  }
  if (const auto two = description.exactly(description.only(Noun::Legs), Count, 2)) {
    draft.check("count", {{"faces", "bracket.top or upright.right"}, {"equals", 2}}, two->figures);
  }

  Bracket bracket{width,
                  thickness,
                  thickness.name,
                  thickness.value,
                  {Leg{"base", "Base", base, "bracket.top", "bracket.right"},
                   Leg{"upright", "Upright", upright, "upright.right", "upright.top"}}};
  for (Feature* fillet : edgeWork(description)) {
    const bool placed = fillet->has(Inner) || fillet->has(Bend);
    if (fillet->noun != Noun::Fillet || fillet->has(Outer) || (!placed && (fillet->has(Corner) || fillet->has(Edge))))
      continue;
    if (!placed) draft.assume("Rounded edge", "the inside corner");
    Description::take(*fillet, {Inner, Bend, Corner, Edge});
    const Parameter radius = treatEdges(description, *fillet, draft, "bracket", "bracket.top and upright.right",
                                        "Inside", thickness.value, shorter - thickness.value);
    bracket.root += " - " + radius.name;
    bracket.rootValue += radius.value;
    break;
  }
  for (Leg& leg : bracket.legs) {
    leg.surface = {"bracket", leg.face, leg.length.value - bracket.rootValue, width.value, 0, thickness.value};
  }
  drillLegs(description, draft, bracket);
}

}  // namespace

Recipe bracketRecipe() {
  return {
      "l shaped|shape? angle? bracket(s), right? angle|angled|corner? bracket(s), corner brace, angle iron, l shaped? "
      "profile|angle",
      "L-bracket 60 x 40 x 30 mm, 4 thick, with two 5 mm holes in each leg",
      {{"base|foot plate|leg|flange?, horizontal|bottom leg|flange|arm|plate|side|face", Role::Noun, None, Noun::Base},
       {"upright|back|wall plate|leg|flange?, vertical leg|flange|arm|plate|side|face|wall", Role::Noun, None,
        Noun::Upright},
       {"equal? leg(s)|arm(s)|flange(s)|side(s)|face(s)", Role::Noun, None, Noun::Legs},
       {"inside|inner|internal|bend|root bend|corner? radius", Role::Noun, Radius, Noun::Fillet},
       {"bend|root|junction, between legs", Role::Tag, Bend},
       {"both", Role::Tag, Each},
       {"in? from each? free? end(s)|tip", Role::Adjective, Inset},
       {"l shaped|shape", Role::Filler}},
      buildBracket};
}

}  // namespace trammel::planner
