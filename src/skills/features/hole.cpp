#include <algorithm>

#include <BRepAdaptor_Curve.hxx>

#include "geometry/solids.hpp"
#include "model/hole_size.hpp"
#include "skills/registry.hpp"
#include "skills/sketch.hpp"
#include "skills/tooling.hpp"
#include "standards/fits.hpp"

namespace trammel {
namespace {

using namespace type;

/// A head's size: the given one, or the standard screw's.
double headSize(const Args& head, const char* field, const HoleSize& size, double ThreadSize::* standard) {
  if (head[field]) return head[field].number();
  if (size.screw && (*size.screw).*standard > 0) return (*size.screw).*standard;
  throw Error("missing_argument", "The counterbore or countersink needs its " + std::string(field),
              size.screw ? "There is no standard screw of this kind in " + size.screw->name + ", so give it."
                         : "Give it, or give the hole a standard.");
}

/// The hole along +Z, from 0 down to `depth`.
Body drill(const Args& args, const HoleSize& size, double depth) {
  args.atMostOneOf({"counterbore", "countersink"});
  const double radius = size.diameter / 2;
  std::vector<Station> stations = {{0, 0, ""}};
  double headRadius = radius;
  double headDepth = 0;
  if (const Args bore = args["counterbore"]) {
    headRadius = headSize(bore, "diameter", size, &ThreadSize::counterboreDiameter) / 2;
    headDepth = headSize(bore, "depth", size, &ThreadSize::counterboreDepth);
    stations.insert(stations.end(),
                    {{headRadius, 0, "start"}, {headRadius, headDepth, "counterbore"}, {radius, headDepth, "seat"}});
  } else if (const Args sink = args["countersink"]) {
    headRadius = headSize(sink, "diameter", size, &ThreadSize::countersinkDiameter) / 2;
    const double angle = sink["angle"].numberOr(size.screw ? size.screw->countersinkAngle : 90);
    if (angle >= 180)
      throw Error("bad_value", "A countersink's included angle is " + show(angle), "Give less than 180, such as 90.");
    headDepth = (headRadius - radius) / std::tan(angle / 2 * kDegree);
    stations.insert(stations.end(), {{headRadius, 0, "start"}, {radius, headDepth, "countersink"}});
  } else {
    stations.push_back({radius, 0, "start"});
  }
  if (stations.size() > 2 && headRadius < radius + kSameLength) {
    throw Error("bad_value",
                "The counterbore or countersink, Ø" + show(2 * headRadius) + ", is no wider than the hole, Ø" +
                    show(size.diameter),
                "Make it wider.");
  }
  if (headDepth > depth - kSameLength) {
    throw Error(
        "bad_value",
        "The counterbore or countersink is " + show(headDepth) + " deep, and the whole hole only " + show(depth),
        "Make it shallower, or the part thicker.");
  }
  const double point = args["point"].numberOr(180);
  if (point > 180 || (args["point"] && !args["depth"]))
    throw Error("bad_value", "point needs a depth, and an angle up to 180", "A twist drill's is 118.");
  stations.insert(stations.end(), {{radius, depth, "wall"},
                                   {0, depth + (point < 180 ? radius / std::tan(point / 2 * kDegree) : 0), "bottom"}});
  return turned(stations).relabelled([&](int /*face*/, FaceLabel& label) {
    if (label.names[0].role != "wall") return;
    if (size.tapped && size.screw) label.thread = size.screw->name;
    if (args["fit"]) label.fit = args["fit"].text();
  });
}

double depthOf(const Body& body, const Frame& into) {
  return body.moved(placementOn({into.origin, into.normal}).Inverted()).box().CornerMax().Z();
}

std::vector<Body> drills(const Args& args, const std::function<Body()>& target) {
  args.atMostOneOf({"depth", "until"});
  const HoleSize size = holeSizeOf(args);
  if (args["fit"] && !fitLimits(size.diameter, args["fit"].text()).hole) {
    throw Error("bad_value", args["fit"].text() + " is a shaft's class", "A hole's is in capitals, such as H7.");
  }
  const Frame face = args.oneOf({"on", "plane"}) == "on" ? planeOf(args["on"].selection()) : args["plane"].plane();
  const Frame into{face.at({0, 0}, args["offset"].numberOr(0)), face.u, face.v, -face.normal};
  const double depth = args["depth"] ? args["depth"].number() : depthOf(target(), into);
  if (depth < kSameLength)
    throw Error("no_effect", "None of the body lies behind the plane",
                "Holes go against the normal: offset the plane to the body's far side.");
  const Body tool = drill(args, size, depth);
  std::vector<Body> tools;
  for (const gp_Pnt2d& centre : centresOf(args)) {
    tools.push_back(tool.moved(placementOn({into.at(centre), into.normal})));
    if (args["until"].is("next")) tools.back() = throughFirstWall(tools.back(), target(), into);
  }
  return tools;
}

/// What the holes ran into, read from the faces that their walls meet.
class Findings {
 public:
  Findings(const Call& call, const Body& drilled) : call_(call), body_(drilled) {
    for (int face = 0; face < body_.part->faceCount(); ++face) {
      for (const FaceName& name : body_.label(face).names) {
        if (pathCovers(call.id(), name.path)) faces_[name.path][name.role].push_back(face);
      }
    }
  }

  void examine(const Body& tool) {
    auto& own = faces_[tool.name];
    if (own["wall"].empty() && !(own["counterbore"].empty() && own["countersink"].empty())) {
      throw Error("feature_lost",
                  "The counterbore or countersink of " + tool.name +
                      " goes right through, and leaves no hole of the diameter asked for",
                  "Make it shallower.");
    }
    if (!own["start"].empty()) add("starts under material", tool);
    if (call_["depth"] && own["bottom"].empty()) add("breaks through, though it has a depth", tool);
    const auto axis = own["wall"].empty() ? std::nullopt : axisOf(body_.face(own["wall"][0]));
    for (const char* role : {"wall", "counterbore", "countersink"}) {
      for (const int wall : own[role]) {
        for (const int edge : body_.part->edgesOf(wall)) {
          if (axis) examineEdge(tool, *axis, wall, edge);
        }
      }
    }
  }

  void addTo(Outcome& outcome) const {
    if (!pierced_.empty())
      outcome.notes.push_back("pierces " + listOf(std::vector(pierced_.begin(), pierced_.end()), 8));
    for (const auto& [detail, holes] : details_)
      outcome.notes.push_back(listOf(std::vector(holes.begin(), holes.end()), 4) + " " + detail);
    for (const auto& [finding, holes] : warnings_) {
      const size_t count = holes.size();
      outcome.warnings.push_back((count == 1 ? "A hole " : "Each of " + countOf(count, "hole") + " ") + finding);
    }
  }

 private:
  /// The user reads the warning, so the names of holes and faces go into a note.
  void add(const std::string& finding, const Body& tool, const std::string& where = "") {
    warnings_[finding].insert(tool.name);
    details_[finding + where].insert(tool.name);
  }

  void examineEdge(const Body& tool, const gp_Ax1& axis, int wall, int edge) {
    const auto [first, second] = body_.part->edges()[edge].faces;
    const int other = first == wall ? second : first;
    FaceName name = body_.label(other).names[0];
    if (name.path == tool.name) return;
    name.detail.clear();
    const auto there = surfacePoint(body_.face(other), body_.edge(edge), 0.5);
    const BRepAdaptor_Curve curve(body_.edge(edge));
    const bool lengthwise = curve.GetType() == GeomAbs_Line ||
                            (there && there->normal.IsNormal(axis.Direction(), 0.01) && !curve.IsClosed());
    if (lengthwise) {
      add("breaks out sideways", tool, " through " + withoutScopeMarks(name.text()));
    } else {
      pierced_.insert(withoutScopeMarks(name.text()));
    }
  }

  const Call& call_;
  const Body& body_;
  /// By copy, then by role.
  std::map<std::string, std::map<std::string, std::vector<int>>> faces_;
  std::set<std::string> pierced_;
  std::map<std::string, std::set<std::string>> warnings_;
  std::map<std::string, std::set<std::string>> details_;
};

Outcome hole(const Call& call) {
  if (call["on"]) call.select("on");
  const std::vector<Body> tools = toolsOf(call, drills);
  Outcome outcome = applyTools(call["body"].body(), tools, Mode::Cut);
  Findings findings(call, outcome.bodies[0]);
  for (const Body& tool : tools) findings.examine(tool);
  if (call["standard"]) outcome.notes.push_back("Ø" + show(holeSizeOf(call.args()).diameter));
  findings.addTo(outcome);
  return outcome;
}

}  // namespace

Skills holeSkills() {
  const Arguments place = {
      required("body", body()), optional("on", faces(), "One flat face, or several in one plane"), expectArgument(),
      optional("plane", plane(), "Instead of on, as for a hole into a round face; it drills against the normal"),
      optional("offset", number(), "Shifts the start along the normal")};
  const Arguments shape = {
      optional("depth", length(), "From the face, with a flat bottom"),
      optional("until", choice({"through", "next"}),
               "Without depth: through the whole body (the default), or only its first wall"),
      optional("counterbore", either({flag(), object({optional("diameter", length()), optional("depth", length())})}),
               "true sizes it for the standard's cap screw"),
      optional("countersink",
               either({flag(), object({optional("diameter", length()), optional("angle", positiveAngle())})}),
               "The angle is included, and 90 unless given"),
      optional("point", positiveAngle(), "A drill point of this included angle below depth"),
      optional("fit", text(), "An ISO 286 class to note on the wall, such as H7")};
  return {{Level::Feature,
           {"hole",
            "Round holes into a face",
            place + holeSizeArguments() + patternArguments() + shape + copyArguments(),
            R"({"body": "plate", "on": "plate.top", "diameter": 3, "grid": {"count": [2, 2], "pitch": [32, 22]}})",
            {"on", "diameter"}},
           "wall, bottom, counterbore, seat (its floor), countersink",
           hole}};
}

}  // namespace trammel
