#include "api/files.hpp"

#include <algorithm>

#include <TopoDS.hxx>

#include "api/bill.hpp"
#include "cadquery/script.hpp"
#include "exchange/files.hpp"
#include "geometry/naming.hpp"
#include "model/resolver.hpp"
#include "skills/sketch.hpp"
#include "skills/vocabulary.hpp"

namespace trammel {
namespace {

constexpr double kDefaultToleranceMm = 0.05;

Bytes dxfOfProfile(const Json& steps, const std::string& id) {
  std::vector<std::string> drawn;
  for (const Json& step : steps) {
    if (!step.value("resolved", Json::object()).contains("profile")) continue;
    drawn.push_back(step["id"]);
    if (drawn.back() != id) continue;
    const Inputs none;
    const Profile profile = profileOf({step["resolved"]["profile"], none});
    std::vector<TopoDS_Face> faces;
    for (const TopoDS_Shape& face : profile.faces()) faces.push_back(TopoDS::Face(face));
    return dxfFile(faces, {});
  }
  throw Error("unknown_name", "No step " + quote(id) + " has a profile", suggest(id, drawn));
}

Bytes dxfOfFace(const Model& model, const Json& fields) {
  Inputs inputs;
  Scope none;
  const Json resolved = Resolver(model, inputs).resolve(type::faces(), fields.value("face", ">Z"), none);
  const Selection selection = Args(resolved, inputs).selection();
  std::vector<TopoDS_Face> faces;
  for (const int face : selection.items) faces.push_back(selection.body.face(face));
  return dxfFile(faces, planeOf(selection).axes());
}

/// Other programs' names may hold anything; ours are made of step ids, indices and slashes.
std::string asPath(const std::string& name) {
  std::string path;
  for (size_t at = 0; at < name.size(); ++at) {
    const size_t close = name[at] == '[' ? name.find_first_not_of("0123456789", at + 1) : std::string::npos;
    const bool starts = path.empty() || path.back() == '/';
    if (!starts && close != std::string::npos && close > at + 1 && close < at + 9 && name[close] == ']' &&
        (close + 1 == name.size() || name[close + 1] == '/' || name[close + 1] == '[')) {
      path += name.substr(at, close + 1 - at);
      at = close;
    } else {
      path += isNameCharacter(name[at]) || (!starts && (name[at] == '-' || (name[at] == '/' && at + 1 < name.size())))
                  ? name[at]
                  : '_';
    }
  }
  return path.empty() ? "solid" : path;
}

/// The document, with the body that the build found for each step that names none.
Json withBodies(Json document, const Json& report) {
  std::map<Json, Json> bodies;
  for (const Json& step : report["steps"]) {
    if (step.contains("resolved")) bodies[step["id"]] = step["resolved"].value("body", Json());
  }
  for (Json& step : document["steps"]) {
    if (!step.contains("args")) continue;
    const bool isNamed =
        std::ranges::any_of(step["args"].items(), [](const auto& each) { return lower(each.key()) == "body"; });
    if (!isNamed && bodies[step["id"]].is_string()) step["args"]["body"] = bodies[step["id"]];
  }
  return document;
}

}  // namespace

void requireWhole(const Build& build) {
  const Json& report = build.report;
  std::string cause = report.contains("error") ? report["error"]["message"].get<std::string>() : "";
  for (const char* list : {"steps", "checks"}) {
    const auto failed = std::ranges::find_if(report[list], [](const Json& entry) { return entry["ok"] == false; });
    if (cause.empty() && failed != report[list].end()) cause = failed->value("summary", failed->value("message", ""));
  }
  if (cause.empty() && report["bodies"].empty()) cause = "there is no body";
  if (!cause.empty()) throw Error("build_failed", "Nothing was exported: " + cause, "Mend that first.");
}

Bytes exported(const Build& build, const Json& fields, const Stages& stages) {
  requireWhole(build);
  stages.enter("export");
  const std::string format = fields.at("format");
  const double tolerance = fields.value("tolerance", kDefaultToleranceMm);
  std::vector<Placed> placed;
  for (const Body& body : build.model.bodies()) {
    const Appearance& looks = body.appearance;
    placed.push_back({body.name, body.part->shape(), body.location.Transformation(), looks.colour,
                      looks.partName.empty() && looks.itemDepth == 0 ? looks.item : looks.partName});
  }
  if (format == "step") return packBundle(placed);
  if (format == "stl") return stlFile(placed, tolerance);
  if (format == "3mf") return threeMfModel(placed, tolerance);
  if (format == "glb") return glbFile(placed, tolerance);
  if (format == "dxf" && fields.contains("profile")) return dxfOfProfile(build.report["steps"], fields["profile"]);
  if (format == "dxf") return dxfOfFace(build.model, fields);
  if (format == "csv" || format == "py") {
    const std::string text = format == "csv"
                                 ? csvOf(build.report["bill"])
                                 : cadQueryScript(readDesign(withBodies(fields.at("document"), build.report)),
                                                  fields.value("set", Json::object()), build.report);
    return {text.begin(), text.end()};
  }
  throw Error("unknown_format", "There is no format " + quote(format), "Use step, stl, 3mf, glb, dxf, py or csv.");
}

std::vector<Body> bodiesOfBundle(const Bytes& bundle) {
  std::vector<Body> bodies;
  NCollection_DataMap<TopoDS_Shape, Body, TopTools_ShapeMapHasher> parts;
  std::set<std::string> names;
  for (const Placed& placed : unpackBundle(bundle)) {
    if (!parts.IsBound(placed.part)) {
      Naming naming;
      int number = 0;
      for (const TopoDS_Shape& face : subShapes(placed.part, TopAbs_FACE))
        naming.name(face, {"", "face", std::to_string(++number)});
      parts.Bind(placed.part, naming.finish(placed.part, ""));
    }
    Body body = parts(placed.part).moved(placed.placement);
    body.name = asPath(placed.name);
    for (int copy = 1; !names.insert(body.name).second; ++copy)
      body.name = asPath(placed.name) + "[" + std::to_string(copy) + "]";
    body.appearance = {.colour = placed.colour, .partName = placed.partName};
    bodies.push_back(std::move(body));
  }
  return bodies;
}

}  // namespace trammel
