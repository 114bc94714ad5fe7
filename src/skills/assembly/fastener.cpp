// `fastener`: measures a stack, chooses a screw for it, and expands into the holes and components.
#include <algorithm>

#include "embedded/macros.hpp"
#include "script/script.hpp"
#include "skills/assembly/stack.hpp"
#include "skills/registry.hpp"
#include "skills/sketch.hpp"
#include "standards/threads.hpp"

namespace trammel {
namespace {

using namespace type;

/// The lengths of ISO 4762 and ISO 4017. Each size comes in a part of them.
constexpr auto kLengths =
    std::to_array<double>({2,  2.5, 3,  4,  5,  6,  8,  10,  12,  16,  20,  25,  30,  35,  40,  45,
                           50, 55,  60, 65, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 180, 200});
/// Thread in a tapped hole, in diameters. The least is about a nut's height.
constexpr double kLeastEngagement = 0.8;
constexpr double kEngagement = 1.5;
constexpr double kSoftEngagement = 2;
/// kg/m³: light alloys and plastics lie below this.
constexpr double kSoftDensity = 4000;
/// In pitches: thread beyond a nut, and tapped hole beyond a tip.
constexpr double kProtrusion = 2;
constexpr double kRunOut = 3;

/// A size's row in the macro that will be placed, so that the two cannot disagree.
Json rowOf(const std::string& macro, const ThreadSize& thread) {
  const auto file =
      std::ranges::find_if(embedded::kMacros, [&](const auto& each) { return each.first == macro + ".1"; });
  const Json rows = script::readParameters(file->second)["size"]["choices"];
  if (rows.contains(thread.name)) return rows[thread.name];
  std::vector<std::string> sizes;
  for (const auto& row : rows.items()) sizes.push_back(row.key());
  throw Error("unknown_standard", "There is no built-in screw in " + thread.name,
              "The sizes are " + listOf(sizes, sizes.size()) + ". For another, make the holes with hole.");
}

Json exact(const gp_XYZ& xyz) { return {xyz.X(), xyz.Y(), xyz.Z()}; }

class Joint {
 public:
  explicit Joint(const Call& call)
      : call_(call),
        thread_(threadSize(call["standard"].text())),
        macro_(call["head"].text() + "_screw"),
        screw_(rowOf(macro_, thread_)),
        washer_(call["washer"] ? rowOf("washer", thread_) : Json{{"thickness", 0}, {"outside", 0}}),
        centres_(centresOf(call.args())),
        tapped_(call["end"].is("tapped")) {
    const Selection on = call.select("on");
    face_ = planeOf(on);
    std::vector<Body> bodies;
    for (const Args& body : call["through"].items()) bodies.push_back(body.body());
    if (on.body.name != bodies[0].name) {
      throw Error("stack_order",
                  withoutScopeMarks("on is a face of " + on.body.name + ", and through starts with " + bodies[0].name),
                  "List the bodies in order from the screw's head.");
    }
    if (tapped_ && bodies.size() < 2) {
      throw Error("bad_value", "A screw into a tapped hole needs a body to clamp, and through has only one",
                  R"(Add the body to be tapped, or give end="nut".)");
    }
    stack_ = measureStack(bodies, face_, centres_, thread_.normalClearance,
                          tapped_ ? thread_.diameter : thread_.normalClearance);
    if (call["counterbore"]) sizeCounterbore(call["counterbore"]);
    seat_ = counterbore_.value("depth", 0.0) - washerThickness();
    length_ = tapped_ ? lengthIntoLast() : lengthThroughNut();
  }

  Outcome outcome() {
    add("entry", "plane", {{"normal", exact(face_.normal.XYZ())}, {"at", exact(face_.origin.XYZ())}});
    for (size_t at = 0; at < stack_.size(); ++at) drill(at);
    const auto level = [&](double depth) { return std::vector(centres_.size(), depth); };
    if (call_["washer"]) place("washer", "washer", level(seat_ + washerThickness()), face_.normal);
    place("screw", macro_, level(seat_), face_.normal);
    if (!tapped_) {
      std::vector<double> depths;
      for (const Range& exit : stack_.back().exits) depths.push_back(exit.most);
      if (call_["washer"]) place("nut_washer", "washer", depths, -face_.normal);
      for (double& depth : depths) depth += washerThickness();
      place("nut", "nut", depths, -face_.normal);
    }
    return {.notes = {note()}, .warnings = gaps(), .expansion = steps_};
  }

 private:
  double washerThickness() const { return washer_["thickness"]; }
  double tip() const { return seat_ + length_; }
  std::string lastName() const { return withoutScopeMarks(stack_.back().body.name); }
  double nutEnd() const {
    return stack_.back().exit.most + washerThickness() + rowOf("nut", thread_)["height"].get<double>();
  }
  /// A blind hole keeps a floor of half a diameter, for the drill's point.
  bool isBlind() const { return tapped_ && holeEnd() + thread_.diameter / 2 <= stack_.back().exit.least; }
  double holeEnd() const { return tip() + kRunOut * thread_.pitch; }

  void sizeCounterbore(const Args& given) {
    const bool hex = screw_.contains("flats");
    const double widest =
        std::max(hex ? screw_["flats"].get<double>() / std::cos(30 * kDegree) : thread_.capHeadDiameter,
                 washer_["outside"].get<double>());
    // A hexagon needs room for a socket wrench.
    const double roomy = hex ? std::ceil(1.8 * screw_["flats"].get<double>()) : thread_.counterboreDiameter;
    const double sunk =
        thread_.counterboreDepth - thread_.capHeadHeight + screw_.value("height", thread_.capHeadHeight);
    const double diameter = given["diameter"].numberOr(call_["washer"] ? std::max(roomy, widest + 1) : roomy);
    const double depth = given["depth"].numberOr(sunk + washerThickness());
    if (diameter < widest) {
      throw Error("bad_value",
                  "A counterbore of Ø" + show(diameter) + " cannot take the head or washer, Ø" + show(widest),
                  "Make it wider, or leave its diameter out.");
    }
    if (const double needed = depth + thread_.diameter / 4; needed > stack_[0].exit.least + kSameLength) {
      throw Error("too_thin",
                  withoutScopeMarks(stack_[0].body.name) + " is " + show(stack_[0].exit.least) +
                      " thick, and a counterbore " + show(depth) + " deep needs " + show(needed),
                  "Thicken it, use a smaller screw, or leave the counterbore out.");
    }
    counterbore_ = {{"diameter", diameter}, {"depth", depth}};
  }

  /// The standard lengths that put the tip between two depths, with thread all the way from a third.
  std::vector<double> lengthsBetween(double shallowest, double deepest, double threadFrom) const {
    if (screw_.contains("head")) deepest = std::min(deepest, threadFrom + 2 * thread_.diameter + 12);
    std::vector<double> lengths;
    std::ranges::copy_if(kLengths, std::back_inserter(lengths), [&](double length) {
      return length >= screw_["shortest"].get<double>() && length <= screw_["longest"].get<double>() &&
             seat_ + length > shallowest - kSameLength && seat_ + length < deepest + kSameLength;
    });
    if (!lengths.empty()) return lengths;
    const bool isLong = shallowest - seat_ > screw_["longest"].get<double>();
    throw Error(
        "no_such_length",
        "The screw must be " +
            (isLong ? "at least " + show(shallowest - seat_) + " long"
                    : "at least " + show(shallowest - seat_) + " and at most " + show(deepest - seat_) + " long") +
            ", and no standard " + thread_.name + " is. They run from " + show(screw_["shortest"].get<double>()) +
            " to " + show(screw_["longest"].get<double>()),
        isLong ? "Use a larger size, or sink the head with a counterbore's depth."
               : "Thicken the last body, change the size, or move the head with a washer or a counterbore's depth.");
  }

  double lengthIntoLast() const {
    const Layer& last = stack_.back();
    const double least = kLeastEngagement * thread_.diameter;
    if (const double thickness = last.exit.least - last.entry.most; thickness < least - kSameLength) {
      throw Error("too_thin",
                  lastName() + " has " + show(thickness) + " to tap, and " + thread_.name + " needs " + show(least),
                  R"(Thicken it, use a smaller screw, or give end="nut".)");
    }
    const std::vector<double> lengths = lengthsBetween(last.entry.most + least, last.exit.least, last.entry.least);
    const double density = last.body.appearance.density;
    const double wanted = (density > 0 && density < kSoftDensity ? kSoftEngagement : kEngagement) * thread_.diameter;
    const auto enough = std::ranges::lower_bound(lengths, last.entry.most + wanted - seat_ - kSameLength);
    return enough == lengths.end() ? lengths.back() : *enough;
  }

  double lengthThroughNut() const {
    const Layer& last = stack_.back();
    for (size_t at = 0; at < centres_.size(); ++at) {
      if (last.exits[at].spread() < kSameLength) continue;
      throw Error("not_flat",
                  "At " + show(centres_[at]) + " the far side of " + lastName() + " gives a nut no square seat",
                  "Move the screw, or cut a flat there first.");
    }
    return lengthsBetween(nutEnd() + kProtrusion * thread_.pitch, HUGE_VAL, last.exit.least + washerThickness())[0];
  }

  void add(const std::string& id, const char* skill, const Json& args) {
    steps_.push_back({{"id", id}, {"skill", skill}, {"args", args}});
  }

  void drill(size_t at) {
    const Layer& layer = stack_[at];
    const bool isLast = at + 1 == stack_.size();
    Json args = {{"body", std::string(kOutside) + layer.body.name},
                 {"plane", "entry"},
                 {"offset", at == 0 ? 0 : -layer.entry.least},
                 {"standard", thread_.name},
                 {"type", isLast && tapped_ ? "tapped" : "clearance"}};
    for (const gp_Pnt2d& centre : centres_) args["at"].push_back({centre.X(), centre.Y()});
    if (at == 0 && !counterbore_.empty()) args["counterbore"] = counterbore_;
    if (isLast && isBlind()) {
      args["depth"] = holeEnd() - layer.entry.least;
    } else if (layer.hasMore) {
      args["until"] = "next";
    }
    add("hole" + std::to_string(at + 1), "hole", args);
  }

  void place(const std::string& id, const std::string& macro, const std::vector<double>& depths, const gp_Dir& axis) {
    Json set = {{"size", thread_.name}};
    if (macro == macro_) set["length"] = length_;
    add(id + "_part", "component", {{"use", macro}, {"set", set}, {"axis", exact(axis.XYZ())}});
    Json places;
    for (size_t at = 0; at < centres_.size(); ++at) places.push_back(exact(face_.at(centres_[at], -depths[at]).XYZ()));
    add(id, "pattern", {{"body", id + "_part"}, {"at", places}});
  }

  std::string note() const {
    const Layer& last = stack_.back();
    return countOf(centres_.size(), call_["head"].text() + " screw") + " " + thread_.name + " x " + show(length_) +
           ", " +
           (tapped_ ? show(tip() - last.entry.most) + " into " + lastName() + ", which is tapped " +
                          (isBlind() ? show(holeEnd() - last.entry.least) + " deep" : "through")
                    : show(tip() - nutEnd()) + " past the nut");
  }

  std::vector<std::string> gaps() const {
    std::vector<std::string> warnings;
    for (size_t at = 1; at < stack_.size(); ++at) {
      const double gap = stack_[at].entry.least - stack_[at - 1].exit.most;
      if (gap < kSameLength || stack_[at].body.name == stack_[at - 1].body.name) continue;
      warnings.push_back("A fastener clamps across a gap of " + show(gap) + " between " + stack_[at - 1].body.name +
                         " and " + stack_[at].body.name);
    }
    return warnings;
  }

  const Call& call_;
  ThreadSize thread_;
  std::string macro_;
  Json screw_, washer_;
  std::vector<gp_Pnt2d> centres_;
  bool tapped_;
  Frame face_;
  std::vector<Layer> stack_;
  Json counterbore_ = Json::object();
  /// The depth of the head's underside.
  double seat_ = 0;
  double length_ = 0;
  Json steps_ = Json::array();
};

}  // namespace

Skills fastenerSkills() {
  const Arguments stack = {
      required("on", faces(), "The flat face under the heads"), expectArgument(),
      required("through", list(body()), "In order from the head; a body once for each of its walls"),
      required("standard", text(), R"(A coarse metric size, such as "M6")")};
  const Arguments hardware = {
      optional("head", choice({"cap", "hex"}), "", "cap"),
      optional("counterbore", either({flag(), object({optional("diameter", length()), optional("depth", length())})}),
               "true sinks the head just below the face"),
      optional("washer", flag(), "Under the head and any nut"),
      optional("end", choice({"tapped", "nut"}), "Tapped into the last body, or through it to a nut", "tapped")};
  return {{Level::Macro,
           {"fastener",
            "Drills a stack of bodies and places screws of the right standard length, as the bodies ID/screw[0], ... "
            "with any ID/washer, ID/nut_washer and ID/nut",
            stack + patternArguments() + hardware,
            R"({"on": "plate.top", "through": ["plate"], "standard": "M4", "at": [[0, 10], [0, -10]], "end": "nut"})"},
           "those of hole, as ID/hole1 in the first body, ID/hole2 in the second, ...",
           [](const Call& call) { return Joint(call).outcome(); }}};
}

}  // namespace trammel
