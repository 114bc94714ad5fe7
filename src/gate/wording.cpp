#include "gate/wording.hpp"

#include "document/text.hpp"
#include "geometry/naming.hpp"

namespace trammel::gate {
namespace {

using enum Role;

constexpr size_t kMostShown = 24;

struct RoleWords {
  const char* name;
  /// Of its evidence.
  const char* kind;
};

RoleWords wordsFor(Role role) {
  static const std::map<Role, RoleWords> kWords = {{Unknown, {"", "distance"}},
                                                   {Size, {"size", "extent"}},
                                                   {Length, {"length", "extent"}},
                                                   {Width, {"width", "extent"}},
                                                   {Height, {"height", "extent"}},
                                                   {Depth, {"depth", "depth"}},
                                                   {Thickness, {"thickness", "thickness"}},
                                                   {Diameter, {"diameter", "diameter"}},
                                                   {Radius, {"radius", "radius"}},
                                                   {Bore, {"inside diameter", "diameter"}},
                                                   {Girth, {"size", "extent"}},
                                                   {AcrossFlats, {"width across flats", "extent"}},
                                                   {AcrossCorners, {"width across corners", "extent"}},
                                                   {Side, {"side", "extent"}},
                                                   {Reach, {"reach", "extent"}},
                                                   {Rise, {"rise", "extent"}},
                                                   {Run, {"run", "extent"}},
                                                   {Teeth, {"number of teeth", "count"}},
                                                   {Module, {"module", "pitch"}},
                                                   {PitchDiameter, {"pitch diameter", "diameter"}},
                                                   {RootDiameter, {"root diameter", "diameter"}},
                                                   {TipDiameter, {"tip diameter", "diameter"}},
                                                   {Angle, {"angle", "angle"}},
                                                   {Mass, {"mass", "mass"}},
                                                   {Volume, {"volume", "volume"}},
                                                   {Position, {"position", "position"}},
                                                   {From, {"start", "position"}},
                                                   {To, {"end", "position"}},
                                                   {Inset, {"distance from the edge", "distance"}},
                                                   {Offset, {"distance from the middle", "distance"}},
                                                   {Above, {"level", "distance"}},
                                                   {Shift, {"move", "distance"}},
                                                   {Thread, {"thread", "form"}},
                                                   {Count, {"number", "count"}},
                                                   {Rows, {"number in a row", "count"}},
                                                   {Pitch, {"pitch", "pitch"}},
                                                   {Gap, {"gap", "distance"}},
                                                   {Spacing, {"angle between", "angle"}},
                                                   {Circle, {"bolt circle", "diameter"}},
                                                   {CircleRadius, {"bolt circle's radius", "radius"}},
                                                   {Distance, {"distance", "distance"}},
                                                   {Tolerance, {"tolerance", "distance"}}};
  const auto found = kWords.find(role);
  return found == kWords.end() ? RoleWords{"", "form"} : found->second;
}

std::string nounOf(Noun kind) {
  constexpr std::array kNames = {"feature", "part", "hole",   "counterbore", "countersink", "thread", "boss", "section",
                                 "pocket",  "slot", "keyway", "flat",        "groove",      "dimple", "rib",  "wall",
                                 "floor",   "wall", "fillet", "chamfer",     "bend",        "feature"};
  return kNames.at(static_cast<size_t>(kind));
}

std::string pluralOf(const std::string& noun) {
  if (noun == "foot") return "feet";
  if (noun.ends_with("ty") || noun.ends_with("dy")) return noun.substr(0, noun.size() - 1) + "ies";
  return noun + (noun.ends_with('s') || noun.ends_with('h') || noun.ends_with('x') ? "es" : "s");
}

std::string numberOf(size_t count) {
  constexpr std::array kNumbers = {"none", "one",   "two",   "three", "four", "five",
                                   "six",  "seven", "eight", "nine",  "ten"};
  return count < kNumbers.size() ? kNumbers.at(count) : std::to_string(count);
}

std::string nameOf(const Thing& thing) {
  const bool isOwnWord = !thing.words.empty() && (!thing.isBlend() || thing.name() == "bend") &&
                         thing.noun != Noun::Picked && !thing.is({Noun::Counterbore, Noun::Countersink, Noun::Wall}) &&
                         !thing.isCalled("this") && !thing.isCalled("these");
  const std::string name = isOwnWord ? thing.name() : nounOf(thing.noun);
  return thing.plural ? pluralOf(name) : name;
}

std::string valueOf(Role role, double value) {
  const std::string kind = wordsFor(role).kind;
  const std::string sign = kind == "diameter" ? "Ø" : kind == "radius" ? "R" : "";
  return sign + show(value) + (kind == "angle" ? "°" : kind == "mass" ? " g" : kind == "volume" ? " mm³" : "");
}

Json toJson(const gp_Pnt& point) { return {point.X(), point.Y(), point.Z()}; }

}  // namespace

Json requirementOf(const Thing& thing, const Claim& claim) {
  const RoleWords words = wordsFor(claim.role);
  std::string meaning = words.name;
  if (claim.way && !meaning.empty()) meaning += std::string(" along ") + "XYZ"[claim.way.axis];
  if (claim.role != Unknown)
    meaning += (meaning.empty() ? "the " : claim.role == Count ? " of " : " of the ") + nameOf(thing);
  Json json = {{"id", claim.id},
               {"turn", claim.turn},
               {"text", claim.text},
               {"context", claim.context.empty() ? claim.text : claim.context},
               {"meaning", claim.fromPicture ? "" : meaning}};
  if (claim.doubtful)
    json["context"] =
        claim.context + " (ambiguous: " + show(claim.value) + " or " + show(claim.otherValue.value_or(0)) + ")";
  if (claim.change && claim.change->amount != 0)
    json["change"] = claim.change->sign < 0 ? -claim.change->amount : claim.change->amount;
  if (!claim.isFigure && !claim.followsEdit) return json;
  json["value"] = claim.value;
  const std::string kind = words.kind;
  if (claim.role != Unknown || claim.isLength)
    json["kind"] = kind == "count" || kind == "angle" || kind == "mass" || kind == "volume" ? kind : "length";
  return json;
}

std::string describe(const Items& alike) {
  const Item& item = alike[0];
  const std::string noun = nounOf(item.kind);
  std::string size;
  if (!item.gauges.empty()) {
    const Gauge& first = item.gauges[0];
    size = " of " + valueOf(first.names.has(Diameter) ? Diameter
                            : first.names.has(Radius) ? Radius
                                                      : Size,
                            first.value);
    if (isAny(item.kind, {Noun::Pocket, Noun::Boss}) && !first.names.has(Diameter))
      size += " x " + show(item.gauges[1].value);
  }
  return (alike.size() == 1 ? "a " + noun : numberOf(alike.size()) + " " + pluralOf(noun)) + size;
}

std::string shortfallOf(const Thing& thing, const Claim& claim, const Finding& finding, const Items& items) {
  if (!finding.text.empty()) return finding.text;
  const auto thereAre = [](size_t count) { return (count == 1 ? "there is " : "there are ") + numberOf(count); };
  if (finding.value && claim.role == Count) return thereAre(std::lround(*finding.value));
  if (finding.value && items.size() > 1 && isAny(claim.role, {Diameter, Radius})) {
    const auto like = std::ranges::count_if(
        items, [&](const Item& item) { return std::abs(item.gauges[0].value - items[0].gauges[0].value) < kNear; });
    if (like == std::ssize(items)) return thereAre(items.size()) + " of " + valueOf(claim.role, *finding.value);
  }
  if (finding.value) return "it measures " + valueOf(claim.role, *finding.value);
  if (claim.fromPicture || !finding.reading.empty()) return "nothing on the solid measures that";
  if (claim.role == Unknown || thing.noun == Noun::Unknown) return "the solver cannot tell what to measure";
  if (items.empty())
    return (thing.plural ? "there are no " : "there is no ") + nameOf(thing) +
           (claim.turn > 0 && !thing.known && thing.turn == claim.turn ? " that was not there before" : "");
  const std::string name = wordsFor(claim.role).name;
  return "the solver finds no " + (name.empty() ? "such feature" : name) + " on the " + nameOf(thing);
}

Json Witness::evidenceOf(const Claim& claim, const Finding& finding, const Items& items) {
  const RoleWords words = wordsFor(claim.role);
  Json json = {{"kind", words.kind}, {"lines", Json::array()}, {"faces", Json::array()}};
  const bool isCount = claim.role == Count;
  const bool areFeatures = !items.empty() && !isAny(items[0].kind, {Noun::Part, Noun::Unknown});
  std::string text = finding.value && claim.role != Thread ? valueOf(claim.role, *finding.value)
                     : finding.holds                       ? finding.text
                                                           : "";
  if (finding.holds && claim.role == Position && claim.both) text = "±" + show(std::abs(claim.value));
  if (areFeatures && (text.empty() || isCount))
    text = describe(items);
  else if (areFeatures && items.size() > 1)
    text += ", " + std::to_string(items.size()) + " " + pluralOf(nounOf(items[0].kind));
  json["text"] = !text.empty() ? text : claim.role == Absent ? "none" : "as asked";
  if (finding.value) json["value"] = *finding.value;
  for (const Line& line : finding.lines) {
    if (json["lines"].size() < kMostShown) json["lines"].push_back({toJson(line[0]), toJson(line[1])});
  }
  for (const Item& item : items) {
    const Body& body = inventory_.bodies()[item.body];
    if (finding.lines.empty() && item.kind != Noun::Unknown && json["lines"].size() < kMostShown)
      json["lines"].push_back({toJson(item.centre), toJson(item.centre)});
    for (const int face : item.faces) {
      if (!names_.contains(item.body)) names_[item.body] = uniqueFaceNames(body);
      if (json["faces"].size() < kMostShown)
        json["faces"].push_back({{"body", body.name}, {"selector", names_[item.body][face]}});
    }
  }
  return json;
}

}  // namespace trammel::gate
