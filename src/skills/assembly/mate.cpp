#include <algorithm>

#include "geometry/naming.hpp"
#include "skills/registry.hpp"
#include "solver/mates.hpp"

namespace trammel {
namespace {

using namespace type;

/// A selector such as ">Z" means another face once the body has turned, so a mate remembers its face by name.
Selector lastingName(const Selection& faces) { return parseSelector(uniqueFaceNames(faces.body)[faces.items[0]]); }

std::string freedomOf(const MateSolution& solution) {
  if (solution.freeSlides + solution.freeTurns == 0) return "fully fixed";
  std::vector<std::string> free;
  if (solution.freeSlides > 0) free.push_back(countOf(solution.freeSlides, "slide"));
  if (solution.freeTurns > 0) free.push_back(countOf(solution.freeTurns, "turn"));
  return "left free: " + listOf(free);
}

Outcome mate(const Call& call) {
  Outcome outcome{call["body"].bodies()};
  const auto moves = [&](const Selection& faces) {
    return std::ranges::find(outcome.bodies, faces.body.name, &Body::name) != outcome.bodies.end();
  };
  std::vector<Relation> relations;
  std::vector<std::string> texts;
  for (const Args& given : call["mates"].items()) {
    const std::string kind = given.oneOf({"concentric", "against", "flush", "distance", "angle"});
    const Selection moving = given[kind.c_str()].items()[0].selection();
    const Selection fixed = given[kind.c_str()].items()[1].selection();
    texts.push_back(kind + " " + moving.body.nameOf(moving.items[0]) + " with " + fixed.body.nameOf(fixed.items[0]));
    if (!moves(moving) || moves(fixed)) {
      throw Error("wrong_body", texts.back() + " is between " + moving.body.name + " and " + fixed.body.name,
                  "The first face must be on the body that moves, and the second on another.");
    }
    const bool measured = kind == "distance" || kind == "angle";
    if (measured) given.oneOf({"equals"});
    if (given[measured ? "gap" : "equals"] || (kind == "concentric" && given["gap"])) {
      throw Error("conflicting_arguments", texts.back() + " has a value that does not apply",
                  "against and flush take gap; distance and angle take equals.");
    }
    relations.push_back({kind, given[measured ? "equals" : "gap"].numberOr(0), featureOf(moving), featureOf(fixed)});
    relations.back().requireSuitable();
    outcome.mates.push_back({kind, relations.back().value, {lastingName(moving), lastingName(fixed)}});
  }
  Bnd_Box box;
  for (const Body& body : outcome.bodies) box.Add(body.box());
  const auto solution = solveMates(relations, centreOf(box));
  if (!solution) {
    std::vector<std::string> conflict;
    for (const size_t at : conflictAmong(relations, centreOf(box)))
      conflict.push_back("mates[" + std::to_string(at) + "] (" + texts[at] + ")");
    throw Error("mates_conflict", "These cannot hold together: " + listOf(conflict),
                "Drop one of them, or make the parts' sizes agree.");
  }
  for (Body& body : outcome.bodies) body = body.moved(solution->move);
  outcome.notes.push_back(freedomOf(*solution));
  return outcome;
}

}  // namespace

Skills mateSkills() {
  const Type pair = tuple(faces(), 2, "[moving, fixed]");
  Type apart = number();
  apart.angleBeside = "angle";
  const Type relation = object(
      {optional("concentric", pair, "Two round faces share an axis"),
       optional("against", pair, "Two flat faces look at each other, gap apart"),
       optional("flush", pair, "Two flat faces look the same way, the moving one gap ahead"),
       optional("distance", pair, "Parallel and equals apart: facing planes, axes, or an axis in front of a plane"),
       optional("angle", pair, "equals degrees between their normals or axes"), optional("gap", number()),
       optional("equals", apart)},
      "relation");
  return {
      {Level::Assembly,
       {"mate",
        "Moves a body or group so that all the mates hold, changing what they leave free as little as possible",
        {required("body", bodies()), required("mates", list(relation))},
        R"({"body": "lid", "mates": [{"against": ["lid.bottom", "boss.top"], "gap": 1}, {"flush": ["lid.left", "plate.left"]}]})"},
       "",
       mate}};
}

}  // namespace trammel
