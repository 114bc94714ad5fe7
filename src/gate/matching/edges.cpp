// "The top edges", "the corners", "all edges": a blend on some of them is not enough.
#include <set>

#include <BRepAdaptor_Curve.hxx>
#include <BRepTools.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Wire.hxx>

#include "gate/matching/trial.hpp"
#include "geometry/select.hpp"

namespace trammel::gate {
namespace {

using enum Role;

bool isOnOutline(const Part& part, int face, int edge) {
  for (TopExp_Explorer each(BRepTools::OuterWire(part.face(face)), TopAbs_EDGE); each.More(); each.Next()) {
    if (each.Current().IsSame(part.edges()[edge].shape)) return true;
  }
  return false;
}

/// A sharp edge as an item, so that the same words can be asked of it.
Item sharpEdge(const Item& like, const Body& body, int edge) {
  const BRepAdaptor_Curve curve(body.edge(edge));
  Item item = like;
  item.centre = middleOf(body.edge(edge));
  item.straight = curve.GetType() == GeomAbs_Line;
  if (item.straight) item.axis = {item.centre, curve.Line().Direction()};
  item.between = body.part->edges()[edge].faces;
  return item;
}

}  // namespace

Finding findSharpEdge(const Trial& trial, const Items& items, const Claim& claim) {
  const Thing& thing = trial.thing;
  const Form form = trial.things[kThePart].form;
  const bool isAll = claim.role == All || claim.name == "all" || claim.name == "every";
  if (claim.name == "both") return {.holds = items.size() > 1, .text = items.size() > 1 ? "" : "only one has it"};
  const bool areCorners = thing.has({Corner, Along});
  const bool isSaid =
      isAll || thing.has({Facing}) ||
      (claim.role == Edges && !thing.has({Host, Inner, Ends}) && isAny(form, {Form::Cube, Form::Disc})) ||
      (areCorners && (thing.has({Host}) || isAny(form, {Form::Plate, Form::Block, Form::Cube, Form::Box})));
  if (items.empty() || items[0].kind == Noun::Bend || !(claim.both || isAll) || !isSaid || thing.has({Count, Picked}) ||
      thing.known)
    return {true};

  const Body& body = trial.inventory.bodies()[items[0].body];
  const Part& part = *body.part;
  std::set<int> faces;
  for (const Item& item : items) {
    if (item.body == items[0].body) faces.insert(item.between.begin(), item.between.end());
  }
  for (int face = 0;
       face < part.faceCount() && (isAll || claim.role == Edges) && !areCorners && !thing.has({Facing, Host}); ++face)
    faces.insert(face);
  std::set<int> others;
  for (const Noun kind : {Noun::Hole, Noun::Pocket, Noun::Boss, Noun::Rib, Noun::Groove, Noun::Chamfer, Noun::Fillet}) {
    for (const Item& item : trial.inventory.of(kind)) {
      const bool isHost =
          thing.has({Host}) && kind != Noun::Chamfer && kind != Noun::Fillet && trial.inventory.touch(items[0], item);
      if (item.body == items[0].body && !isHost) others.insert(item.faces.begin(), item.faces.end());
    }
  }
  for (const int face : faces) {
    for (const int edge : part.edgesOf(face)) {
      const auto [first, second] = part.edges()[edge].faces;
      if (others.contains(first) || others.contains(second) ||
          cornerAt(part, edge) != (items[0].convex ? trammel::Corner::Convex : trammel::Corner::Concave))
        continue;
      const Item sharp = sharpEdge(items[0], body, edge);
      if (areCorners ? !sharp.straight || !isParallel(sharp.axis.Direction(), items[0].axis.Direction())
                     : !isOnOutline(part, face, edge))
        continue;
      const bool isMeant = std::ranges::all_of(thing.claims, [&](const Claim& word) {
        return (word.role != Facing && word.flank == Flank::Any) || word.replaced || findWord(trial, sharp, word).holds;
      });
      if (isMeant)
        return {.lines = {{sharp.centre, sharp.centre}},
                .text = "the edge at " + show(sharp.centre) + " is still sharp"};
    }
  }
  return {true};
}

}  // namespace trammel::gate
