#include "executor/feedback.hpp"

#include <algorithm>

#include "geometry/naming.hpp"

namespace trammel {
namespace {

/// A pattern's other bodies are only counted, so that feedback stays short.
constexpr size_t kMostBodiesListed = 3;
constexpr size_t kMostWarningsPassedUp = 4;

Json changeOf(const Body& body, double volumeBefore) {
  return {{"name", withoutScopeMarks(body.name)},
          {"volume", body.volume()},
          {"volume_change", body.volume() - volumeBefore},
          {"bbox", toJson(body.box())},
          {"solids", body.part->solidCount()},
          {"faces", body.part->faceCount()},
          {"edges", body.part->edges().size()}};
}

std::string totalOf(const std::vector<Body>& bodies) {
  Bnd_Box box;
  for (const Body& body : bodies) box.Add(body.box());
  return std::to_string(bodies.size()) + " bodies in all, to " + bodies.back().name + ", in " + show(box);
}

std::string textOf(const Json& change) {
  const auto corner = [&](size_t at) {
    return gp_Pnt(change["bbox"][at][0], change["bbox"][at][1], change["bbox"][at][2]);
  };
  Bnd_Box box;
  box.Add(corner(0));
  box.Add(corner(1));
  const double volume = change["volume"];
  const double by = change["volume_change"];
  const size_t solids = change["solids"];
  return change["name"].get<std::string>() + (solids == 1 ? " valid" : " is in " + countOf(solids, "SEPARATE PIECE")) +
         ", volume " + show(volume) + (by == volume || by == 0 ? "" : (by > 0 ? " (+" : " (") + show(by) + ")") + ", " +
         show(box) + ", " + countOf(change["faces"], "face") + ", " + countOf(change["edges"], "edge");
}

}  // namespace

Json feedbackOn(const Call& call, const Outcome& outcome, const Inputs& inputs) {
  Json feedback = {
      {"matched", call.matched()}, {"bodies", Json::array()}, {"notes", Json::array()}, {"warnings", Json::array()}};
  const size_t listed = outcome.bodies.size() > kMostBodiesListed ? 1 : outcome.bodies.size();
  for (const Body& body : std::span(outcome.bodies).first(listed)) {
    const auto before = inputs.bodies.find(body.name);
    const bool isOld = before != inputs.bodies.end();
    if (isOld && before->second.part == body.part && before->second.location == body.location) continue;
    feedback["bodies"].push_back(changeOf(body, isOld ? before->second.volume() : 0));
  }
  if (listed < outcome.bodies.size() && !feedback["bodies"].empty())
    feedback["notes"].push_back(withoutScopeMarks(totalOf(outcome.bodies)));
  if (!outcome.bodies.empty()) feedback["new_faces"] = faceNameSummary(outcome.bodies.back(), call.id());
  if (!outcome.removed.empty()) feedback["notes"].push_back(withoutScopeMarks("removed " + listOf(outcome.removed, 4)));
  for (const std::string& note : outcome.notes) feedback["notes"].push_back(withoutScopeMarks(note));
  for (const std::string& warning : outcome.warnings) feedback["warnings"].push_back(withoutScopeMarks(warning));
  return feedback;
}

Json feedbackOnNest(const Model& model, const std::vector<std::string>& paths, std::span<const Json> inner) {
  std::vector<Body> bodies;
  for (const std::string& path : paths) {
    for (const std::string& name : model.namesUnder(path)) {
      if (auto body = model.find(name)) bodies.push_back(std::move(*body));
    }
  }
  Json feedback = {
      {"cached", std::ranges::all_of(
                     inner, [](const Json& step) { return step["cached"] == true || step.contains("suppressed"); })},
      {"bodies", Json::array()},
      {"notes", {countOf(inner.size(), "step")}}};
  for (const Body& body : std::span(bodies).first(bodies.size() > kMostBodiesListed ? 1 : bodies.size()))
    feedback["bodies"].push_back(changeOf(body, 0));
  if (bodies.size() > kMostBodiesListed) feedback["notes"].push_back(totalOf(bodies));
  std::set<std::string> published;
  for (const Body& body : bodies) {
    for (const FaceLabel& label : body.labels->faces()) {
      for (const FaceName& name : label.names) {
        if (name.path.find('/') == std::string::npos)
          published.insert(name.path.substr(0, name.path.find('[')) + "." + name.role);
      }
    }
  }
  feedback["new_faces"] = published;
  // The planner reads the outer step's line, so a warning from within is passed up.
  std::set<std::string> warnings;
  for (const Json& step : inner) {
    for (const Json& warning : step.value("warnings", Json::array())) {
      if (warnings.size() < kMostWarningsPassedUp) warnings.insert(warning.get<std::string>());
    }
  }
  feedback["warnings"] = warnings;
  return feedback;
}

std::string summaryOf(const Json& report) {
  std::string line = report["id"].get<std::string>() + " (" + report["skill"].get<std::string>() + ")";
  if (report["ok"] == false)
    return line + " FAILED, " + report["error"]["code"].get<std::string>() + ": " +
           report["error"]["message"].get<std::string>();
  if (report.contains("suppressed")) return line + ": suppressed";
  std::vector<std::string> parts;
  if (!report.value("matched", "").empty()) parts.push_back("matched " + report["matched"].get<std::string>());
  for (const Json& change : report["bodies"]) parts.push_back(textOf(change));
  if (report.contains("new_faces") && !report["new_faces"].empty())
    parts.push_back("new faces " + listOf(report["new_faces"].get<std::vector<std::string>>()));
  for (const Json& note : report["notes"]) parts.push_back(note);
  for (const Json& warning : report["warnings"]) parts.push_back("WARNING: " + warning.get<std::string>());
  for (const std::string& part : parts) line += (&part == &parts.front() ? ": " : "; ") + part;
  return parts.empty() ? line + ": done" : line;
}

Json bodyReport(const Body& body) {
  Json report = {{"name", body.name},
                 {"valid", !body.part->fault()},
                 {"solids", body.part->solidCount()},
                 {"faces", body.part->faceCount()},
                 {"edges", body.part->edges().size()},
                 {"volume", body.volume()},
                 {"area", body.part->area()},
                 {"centre", toJson(body.centre().XYZ())},
                 {"bbox", toJson(body.box())}};
  if (!body.appearance.material.empty()) report["material"] = body.appearance.material;
  if (body.appearance.density > 0) report["mass"] = body.mass();
  if (!body.appearance.colour.empty()) report["colour"] = body.appearance.colour;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    const FaceLabel& label = body.label(face);
    const bool isModelledThread =
        label.names[0].role == "flank" || label.names[0].role == "root" || label.names[0].role == "end";
    if (isModelledThread || (label.thread.empty() && label.fit.empty())) continue;
    report["callouts"].push_back(
        {{"face", body.nameOf(face)},
         {"text", label.thread + (label.thread.empty() || label.fit.empty() ? "" : " ") + label.fit}});
  }
  return report;
}

}  // namespace trammel
