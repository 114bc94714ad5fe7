#include "gate/matching/interpreter.hpp"

#include <numeric>
#include <set>

#include "document/scope.hpp"
#include "document/text.hpp"
#include "gate/reading/reading.hpp"

namespace trammel::gate {
namespace {

using enum Role;

/// Roles of one class are the same kind of measurement.
Role classOf(Role role) {
  if (isAny(role, {Diameter, Bore, PitchDiameter, RootDiameter, TipDiameter, Circle})) return Diameter;
  if (isAny(role, {Radius, CircleRadius})) return Radius;
  if (isAny(role, {Count, Rows, Teeth})) return Count;
  if (isAny(role, {Angle, Spacing})) return Angle;
  return isAny(role, {Unknown, Mass, Volume, Module, Thread}) ? role : Distance;
}

/// 75 mm does not use up 75°.
Role unitOf(const Claim& claim) { return isAny(classOf(claim.role), {Count, Angle}) ? classOf(claim.role) : Distance; }

bool mayBe(const Claim& claim, Role role) {
  const Role kind = classOf(role);
  if (claim.role != Unknown && claim.role != Size) return kind == classOf(claim.role);
  return isAny(kind, {Diameter, Radius, Distance, Module}) ||
         (!claim.isLength && claim.role == Unknown && isAny(kind, {Count, Angle}));
}

bool covers(const Json& declaration, const std::string& id) {
  // A lone id iterates as a list of one.
  return declaration.is_object() &&
         std::ranges::any_of(declaration.value("covers", Json::array()), [&](const Json& each) {
           return each.is_string() && lower(each.get<std::string>()) == id;
         });
}

bool mentions(const Json& value, const std::set<std::string>& names) {
  if (value.is_structured()) return std::ranges::any_of(value, [&](const Json& each) { return mentions(each, names); });
  if (!value.is_string()) return false;
  std::string word;
  for (const char letter : value.get<std::string>() + " ") {
    const bool continues = std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
    if (!continues && names.contains(word)) return true;
    word = continues ? word + letter : "";
  }
  return false;
}

/// The steps that depend on a parameter, also through others.
std::vector<std::string> stepsUsing(const Json& document, const std::string& parameter) {
  std::set<std::string> names = {parameter};
  for (size_t known = 0; known < names.size();) {
    known = names.size();
    for (const auto& [name, declaration] : document["parameters"].items()) {
      if (mentions(declaration.is_object() ? declaration.value("value", Json()) : declaration, names))
        names.insert(name);
    }
  }
  std::vector<std::string> steps;
  for (const Json& step : document["steps"]) {
    if (!mentions(step.value("args", Json()), names)) continue;
    steps.push_back(step.value("id", ""));
  }
  return steps;
}

bool isMadeBy(const Body& body, const features::Faces& faces, const std::vector<std::string>& steps) {
  return std::ranges::any_of(faces, [&](int face) {
    return std::ranges::any_of(body.label(face).names, [&](const FaceName& name) {
      return std::ranges::count(steps, name.path.substr(0, name.path.find_first_of("[/"))) > 0;
    });
  });
}

/// Two dimensions between the same two levels are one.
bool spanAlike(const Line& a, const Line& b) {
  const gp_Vec run(a[0], a[1]), other(b[0], b[1]);
  if (run.Magnitude() < kNear || other.Magnitude() < kNear) return a[0].Distance(b[0]) < kNear;
  return isParallel(run, other) && std::abs((gp_Vec(a[0], b[0]) + gp_Vec(a[1], b[1])).Dot(run.Normalized())) < kNear;
}

}  // namespace

bool isOpenToReading(const Inventory& inventory, const Things& things, size_t thing, const Claim& claim,
                     const Finding& found) {
  if (!claim.isFigure || claim.change || isAny(claim.role, {Mass, Volume, Tolerance})) return false;
  const Thing& owner = things[thing];
  if (claim.role == Unknown || owner.noun == Noun::Unknown) return true;
  // In a machine, "the ring" or "the opening" may be many things.
  const Thing& part = things[kThePart];
  const bool isMachine =
      inventory.bodies().size() > 2 && !part.known && (isAny(part.form, {Form::Any, Form::Assembly}) || part.plural);
  if (isMachine && owner.is({Noun::Part, Noun::Boss, Noun::Rib, Noun::Pocket, Noun::Slot, Noun::Slab})) return true;
  if (thing != kThePart) return isAny(claim.role, {Distance, Gap}) && !found.value;
  const bool isUnmeasured = !found.value && (claim.vague || !isSize(claim.role) || owner.form == Form::Any);
  return (isUnmeasured && claim.listed == 1) || (claim.vague && owner.form == Form::Any && claim.listed < 3);
}

Interpreter::Interpreter(const Inventory& inventory, const Things& things, const std::vector<Match>& matches,
                         const Json& document, const Json& report)
    : inventory_(inventory), things_(things), matches_(matches), document_(document), report_(report) {
  for (size_t thing = 0; thing < things.size(); ++thing) {
    for (size_t at = 0; at < things[thing].claims.size(); ++at) {
      const Finding& found = matches[thing].findings[at];
      const Claim& claim = things[thing].claims[at];
      // Two posts do not use up the count of two punches.
      if (found.holds && found.value && claim.isFigure && (claim.role != Count || things[thing].noun == Noun::Hole))
        used_[unitOf(claim)].emplace_back(found).subjects = matches[thing].items;
    }
  }
}

bool Interpreter::isUsed(const Finding& finding, const Claim& claim) const {
  const auto like = used_.find(unitOf(claim));
  return like != used_.end() && std::ranges::any_of(like->second, [&](const Finding& used) {
           if (std::abs(*used.value - *finding.value) > kNear) return false;
           if (finding.subjects.empty() && !used.reading.empty()) return used.reading == finding.reading;
           const bool sharesFaces = std::ranges::any_of(used.subjects, [&](const Item& item) {
             return item.faces.empty() || finding.subjects.empty() || finding.subjects[0].faces.empty() ||
                    item.overlaps(finding.subjects[0]);
           });
           return sharesFaces && (finding.lines.empty() || used.lines.empty() ||
                                  std::ranges::any_of(
                                      used.lines, [&](const Line& line) { return spanAlike(line, finding.lines[0]); }));
         });
}

Finding Interpreter::use(Finding finding, const Claim& claim, const std::string& reading) {
  finding.reading = reading;
  if (finding.holds) used_[unitOf(claim)].push_back(finding);
  return finding;
}

/// Which way is the length and which the width depends on the view, so it is any extent that is still free.
Finding Interpreter::overall(const Claim& claim) const {
  Finding nearest;
  for (const Gauge& gauge : pieceOf(inventory_, std::nullopt, {}, false).gauges) {
    const Finding found{.holds = agrees(claim, gauge.value),
                        .value = gauge.value,
                        .lines = {gauge.line},
                        .subjects = {Item{.kind = Noun::Part}}};
    if (gauge.end != End::Overall || isUsed(found, claim)) continue;
    if (!nearest.value || std::abs(gauge.value - claim.value) < std::abs(*nearest.value - claim.value)) nearest = found;
  }
  return nearest;
}

/// Nothing where the label does not say enough for a failure to be sure.
std::optional<Finding> Interpreter::byLabel(const std::string& label, const Claim& claim, Role& role, Noun& noun) {
  bool isPlain = false;
  const Things named = readLabel(label, claim, things_[kThePart], isPlain);
  const auto isTheFigure = [&](const Claim& each) { return each.id == claim.id; };
  const auto owner =
      std::ranges::find_if(named, [&](const Thing& thing) { return std::ranges::any_of(thing.claims, isTheFigure); });
  Things alone = {named[kThePart]};
  alone[kThePart].claims.clear();
  if (owner != named.begin()) alone.push_back(*owner);
  Thing& thing = alone.back();
  thing.claims = {*std::ranges::find_if(owner->claims, isTheFigure)};
  thing.claims[0].other.reset();
  std::tie(role, noun) = std::pair(thing.claims[0].role, thing.noun);
  if (role == Unknown || !mayBe(claim, role)) return std::nullopt;
  thing.plural = thing.plural || classOf(role) == Count || !isSize(role);

  if (&thing == alone.data() && thing.claims[0].end == End::Overall && classOf(role) == Distance) return overall(claim);

  const Past past;
  const std::vector<Match> matches = {matches_[kThePart], {}};
  const Trial trial{inventory_, alone, thing, past, matches};
  const Items candidates = candidatesFor(trial);
  std::vector<Items> groups = alike(candidates);
  if (role == Count) groups.push_back(candidates);
  std::optional<Finding> nearest;
  for (const Items& group : groups) {
    const Match match = bestMatch(trial, group);
    Finding found = match.findings[0];
    found.subjects = match.items;
    if (!found.value || (role == Count && match.items.size() != group.size())) continue;
    if (found.holds && !isUsed(found, claim)) return found;
    if (!found.holds &&
        (!nearest || std::abs(*found.value - claim.value) < std::abs(nearest->value.value_or(0) - claim.value)))
      nearest = found;
  }
  const bool isSure = isPlain && named.size() <= 2 && role == Count && noun == Noun::Hole;
  return isSure ? std::optional(nearest.value_or(Finding{})) : std::nullopt;
}

Finding Interpreter::bySpan(const Claim& claim, Role role, Noun noun, const std::vector<std::string>* steps) {
  // A drawing may give an angle from either side, or from the normal.
  const auto viewsOf = [&](double value) {
    return claim.role == Angle && claim.fromPicture ? std::vector{value, 180 - value, std::abs(90 - value)}
                                                    : std::vector{value};
  };
  const auto isWanted = [&](double value) {
    return std::ranges::any_of(viewsOf(value),
                               [&](double view) { return agrees(claim, view) || agrees(claim, -view); });
  };
  Finding found;
  for (const Span& span : spansOf(inventory_, isWanted)) {
    const bool isRound = isAny(span.kind, {Diameter, Radius});
    const bool isOfRole = role == Unknown || role == Size
                              ? span.kind != Circle
                              : classOf(role) == classOf(span.kind) && (span.kind == Circle) == (role == Circle);
    const bool isSunk = role == Bore || isAny(noun, {Noun::Hole, Noun::Counterbore, Noun::Countersink});
    if (!mayBe(claim, span.kind) || !isOfRole ||
        (isRound && (isSunk ? !span.hollow : noun == Noun::Boss && span.hollow)))
      continue;
    if (role == Thickness && span.kind != Thickness && !claim.fromPicture) continue;
    if (steps != nullptr && !isMadeBy(inventory_.bodies()[span.subject.body], span.subject.faces, *steps)) continue;
    const Finding option{.holds = true,
                         .value = claim.role == Angle ? claim.value : span.value,
                         .lines = {span.line},
                         .subjects = {span.subject}};
    if (!isUsed(option, claim)) return option;
    found.text = "each such size stands for another figure";
  }
  return found;
}

std::optional<Finding> Interpreter::byCheck(const Claim& claim) {
  static const std::map<std::string, Role> kKinds = {{"diameter", Diameter}, {"radius", Radius}, {"count", Count},
                                                     {"angle", Angle},       {"mass", Mass},     {"volume", Volume},
                                                     {"module", Module}};
  std::optional<Finding> nothing;
  for (const Json& result : report_.value("checks", Json::array())) {
    if (!result.contains("index") || !covers(document_["checks"][result["index"].get<size_t>()], claim.id)) continue;
    nothing = Finding{};
    // A plain disc has every symmetry.
    if (result.value("check", "") == "symmetry") continue;
    for (const Json& measured : result.value("measurements", Json::array())) {
      const auto known = kKinds.find(measured.value("kind", ""));
      const Role role = known != kKinds.end()                                 ? known->second
                        : measured["kind"] == "pitch" && claim.role == Circle ? Circle
                                                                              : Distance;
      Finding found{.holds = true, .value = measured.value("value", NAN), .reading = measured.value("what", "")};
      for (const Json& face : measured["faces"]) {
        const auto body = std::ranges::find(inventory_.bodies(), face.value("body", ""), &Body::name);
        if (body != inventory_.bodies().end())
          found.subjects.push_back({.kind = Noun::Unknown,
                                    .body = static_cast<size_t>(body - inventory_.bodies().begin()),
                                    .faces = {face.value("face", 0)}});
      }
      const auto pointAt = [&](size_t end) {
        return gp_Pnt(measured["line"][end][0], measured["line"][end][1], measured["line"][end][2]);
      };
      if (measured.contains("line")) found.lines = {{pointAt(0), pointAt(1)}};
      if (mayBe(claim, role) && agrees(claim, *found.value) && !isUsed(found, claim))
        return use(found, claim, found.reading);
    }
  }
  return nothing;
}

std::optional<Finding> Interpreter::interpret(const Thing& thing, const Claim& claim) {
  std::optional<Finding> found = byCheck(claim);
  const Json parameters = document_.value("parameters", Json::object());
  for (const auto& [name, declaration] : parameters.items()) {
    if ((found && found->holds) || !covers(declaration, claim.id)) continue;
    const std::string label = declaration.value("label", name);
    const std::vector<std::string> steps = stepsUsing(document_, name);
    Role role = Unknown;
    Noun noun = Noun::Unknown;
    found = byLabel(label, claim, role, noun);
    found = use(found ? *found : bySpan(claim, role, noun, &steps), claim, label);
  }
  if ((found && found->holds) || thing.noun != Noun::Unknown) return found;
  for (const Json& step : document_["steps"]) {
    const std::vector<std::string> steps = {step.value("id", "")};
    if (lower(steps[0]).find(thing.name()) == std::string::npos) continue;
    const Finding inStep = bySpan(claim, claim.role, Noun::Unknown, &steps);
    if (inStep.holds) return use(inStep, claim, "the " + thing.name() + " is what step " + quote(steps[0]) + " made");
  }
  return found;
}

Finding Interpreter::findNamed(const Thing& thing) const {
  for (size_t body = 0; body < inventory_.bodies().size(); ++body) {
    const Body& solid = inventory_.bodies()[body];
    Item made{.kind = Noun::Unknown, .body = body};
    for (int face = 0; face < solid.part->faceCount(); ++face) {
      if (lower(solid.nameOf(face)).find(thing.name()) != std::string::npos) made.faces.push_back(face);
    }
    if (!made.faces.empty())
      return {.holds = true,
              .text = countOf(made.faces.size(), "face"),
              .reading = "the faces that are named so",
              .subjects = {made}};
  }
  return {.text = "the solver knows no such feature, and no face has that name"};
}

Finding Interpreter::findLettering(const Claim& claim) const {
  Scope parameters;
  parameters.declare(document_.value("parameters", Json::object()));
  std::string spelt;
  bool isSunk = false;
  for (const Json& step : document_["steps"]) {
    const auto isOn = [&](const Body& body) {
      features::Faces faces(body.part->faceCount());
      std::iota(faces.begin(), faces.end(), 0);
      return isMadeBy(body, faces, {step.value("id", "")});
    };
    const Json leaves = step.flatten();
    for (const auto& [path, text] : leaves.items()) {
      const bool isText = path.find("/profile/") != std::string::npos && path.ends_with("/text") && text.is_string();
      if (!isText || std::ranges::none_of(inventory_.bodies(), isOn)) continue;
      spelt += (spelt.empty() ? "" : " ") + parameters.fill(text);
      isSunk = step.value("skill", "") == "pocket" || leaves.value("/args/mode", Json()) == "cut";
    }
  }
  const bool holds = (" " + spelt + " ").find(" " + claim.name + " ") != std::string::npos;
  if (holds && claim.way.sign == (isSunk ? 1 : -1)) return unless(false, isSunk ? "it is engraved" : "it is raised");
  return {.holds = holds,
          .text = holds           ? quote(spelt)
                  : spelt.empty() ? "there is no lettering"
                                  : "it says " + quote(spelt)};
}

Finding Interpreter::measure(const Claim& reading) {
  std::optional<Finding> found = byCheck(reading);
  if (found && found->holds) return *found;
  Role role = Unknown;
  Noun noun = Noun::Unknown;
  found = byLabel(reading.context, reading, role, noun);
  return use(found ? *found : bySpan(reading, role, noun, nullptr), reading, "");
}

}  // namespace trammel::gate
