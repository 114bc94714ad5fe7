#include "executor/checking.hpp"

#include <algorithm>

#include "geometry/boolean.hpp"
#include "model/resolver.hpp"
#include "solver/check.hpp"
#include "solver/mates.hpp"

namespace trammel {
namespace {

constexpr size_t kMostFaultsListed = 12;

std::string namesIn(const tree::Value& value) {
  if (!value.isList()) return value.isText() ? value.text() : value.quoted();
  std::string names;
  for (const tree::Value& each : value.items) names += (names.empty() ? "" : " and ") + namesIn(each);
  return names;
}

/// "holes of bracket", as it was written.
std::string titleOf(const tree::Check& check) {
  for (const char* field : {"faces", "between", "cone", "body"}) {
    if (check.args[field]) return check.name + " of " + namesIn(check.args[field]);
  }
  return check.name;
}

/// A wanted value that is read from the model would always agree with it.
double refuseToRead(const std::string& function, const std::string& selector, const std::string& /*field*/,
                    Scope& /*asking*/) {
  throw Error("bad_expression", function + "(" + selector + ") reads the model, and a check must state what is wanted",
              "Give a number or a parameter.");
}

}  // namespace

Json checkEntry(const std::string& check, bool ok, const std::string& message) {
  return {{"check", check}, {"ok", ok}, {"message", message}, {"measurements", Json::array()}};
}

Json Checker::measure(const tree::Check& written, Scope& scope, const std::string& stage) {
  if (written.fault) throw Error(*written.fault);
  const std::string& name = written.name;
  const Check& check =
      *std::ranges::find(allChecks(), written.declaration, [](const Check& each) { return &each.declaration; });
  Inputs inputs;
  Scope wanted(&scope, refuseToRead);
  const Json resolved = Resolver(model_, inputs).resolve(check.declaration.arguments, written.args, wanted);
  const Args args(resolved, inputs);
  if (!check.measure) {
    model_.allowedOverlaps.push_back(
        {args["between"].items()[0]["path"].text(), args["between"].items()[1]["path"].text()});
    return checkEntry(name, true, "allowed");
  }
  std::string key = name + resolved.dump();
  for (const auto& [bodyName, body] : inputs.bodies) key += body.fingerprint();
  return memory_.checks.findOrMake(key, [&] {
    stages_.enter(stage);
    Verdict verdict(args["tolerance"]);
    check.measure(args, verdict);
    return verdict.toJson();
  });
}

Json Checker::declared(const tree::Check& written, Scope& scope, const std::string& stage) {
  Json entry = checkEntry(written.name, false, "");
  if (const auto error = refusalOf([&] { entry.update(measure(written, scope, stage)); })) {
    entry["message"] = std::string("cannot be measured. ") + error->what();
    entry["error"] = error->toJson();
  }
  const std::string title = withoutScopeMarks(titleOf(written));
  const std::string finding = withoutScopeMarks(entry["message"].get<std::string>());
  entry.update({{"title", title}, {"finding", finding}, {"message", title + ": " + finding}});
  return entry;
}

void Checker::checkSolids(const std::vector<Body>& bodies, Json& checks) const {
  size_t faults = 0;
  for (const Body& body : bodies) {
    const std::optional<Error> fault = body.part->fault();
    if ((!fault && body.part->solidCount() == 1) || ++faults > kMostFaultsListed) continue;
    std::vector<std::string> pieces;
    for (const Body& piece : piecesOf(body)) pieces.push_back(show(piece.box()));
    checks.push_back(
        checkEntry("one_solid", false,
                   body.name + (fault ? std::string(" is not sound. ") + fault->what()
                                      : " is in " + countOf(pieces.size(), "separate piece") + ": " +
                                            listOf(pieces, 4) + ". Make them overlap or meet face to face")));
  }
  if (faults == 0 && !bodies.empty()) checks.push_back(checkEntry("one_solid", true, "every body is one valid solid"));
}

void Checker::checkMates(Json& checks) const {
  size_t faults = 0;
  for (const Mate& mate : model_.mates) {
    const std::string text = mate.kind + " " + mate.faces[0].text() + " with " + mate.faces[1].text();
    const auto error = refusalOf([&] {
      Inputs inputs;
      Scope none;
      std::vector<Selection> sides;
      for (const Selector& selector : mate.faces) {
        Selector plain = selector;
        bool gone = false;
        plain.forEachName([&](const FaceName& name) { gone = gone || model_.ownersOf({name.path}).empty(); });
        if (gone) return;  // Its body was deleted, or replaced by a pattern.
        sides.push_back(
            Args(Resolver(model_, inputs).resolve(type::faces(), selector.text(), none), inputs).selections()[0]);
      }
      const double miss = Relation{mate.kind, mate.value, featureOf(sides[0]), featureOf(sides[1])}.miss();
      if (miss > kSameLength)
        throw Error("mate_broken", "a later step moved one of them, and it is out by " + show(miss), "");
    });
    if (error && ++faults <= kMostFaultsListed)
      checks.push_back(checkEntry("mates", false, "the mate " + text + " no longer holds: " + error->what()));
  }
  if (faults == 0 && !model_.mates.empty())
    checks.push_back(checkEntry("mates", true, "every mate holds (" + std::to_string(model_.mates.size()) + ")"));
}

void Checker::checkContacts(const std::vector<Body>& bodies, Json& report) {
  Contacts contacts;
  const auto failure = refusalOf(
      [&] { contacts = memory_.contacts.among(bodies, [&](const std::string& stage) { stages_.enter(stage); }); });
  if (failure) contacts.faults.push_back(*failure);
  std::vector<std::string> overlaps;
  for (const auto& [a, b, volume, centre] : contacts.interferences) {
    const bool allowed = std::ranges::any_of(model_.allowedOverlaps, [&](const auto& pair) {
      return (pathCovers(pair[0], a) && pathCovers(pair[1], b)) || (pathCovers(pair[0], b) && pathCovers(pair[1], a));
    });
    report["interferences"].push_back(
        {{"a", a}, {"b", b}, {"volume", volume}, {"at", toJson(centre.XYZ())}, {"allowed", allowed}});
    if (!allowed) overlaps.push_back(a + " and " + b + " overlap by " + show(volume) + " mm³ around " + show(centre));
  }
  for (const Error& fault : contacts.faults) overlaps.push_back(std::string("undecided: ") + fault.what());
  report["checks"].push_back(
      checkEntry("interference", overlaps.empty(),
                 overlaps.empty() ? "no bodies overlap, beyond any that may" : listOf(overlaps, kMostFaultsListed)));
  report["loose"] = contacts.loose;
}

void Checker::alwaysOn(Json& report) {
  const std::vector<Body> bodies = model_.bodies();
  checkSolids(bodies, report["checks"]);
  checkMates(report["checks"]);
  if (bodies.size() > 1) checkContacts(bodies, report);
}

}  // namespace trammel
