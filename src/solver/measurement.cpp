#include "solver/measurement.hpp"

#include <set>

#include "solver/measurement_kinds.hpp"

namespace trammel {
namespace {

constexpr size_t kMostFacesListed = 24;

}  // namespace

void Measurement::Subject::add(const Subject& other) {
  if (name.empty()) name = other.name;
  faces.insert(faces.end(), other.faces.begin(), other.faces.end());
}

Json Measurement::toJson() const {
  Json entry = {{"kind", kMeasurementKinds.at(static_cast<size_t>(kind))},
                {"value", value},
                {"what", withoutScopeMarks(what)},
                {"faces", Json::array()}};
  // In order, so that one measurement is the same however it was asked for.
  for (const auto& [body, face] : std::set(subject.faces.begin(), subject.faces.end())) {
    if (entry["faces"].size() < kMostFacesListed) entry["faces"].push_back({{"body", body}, {"face", face}});
  }
  if (subject.faces.empty()) entry["body"] = subject.name;
  if (line) entry["line"] = {trammel::toJson((*line)[0].XYZ()), trammel::toJson((*line)[1].XYZ())};
  if (axis) entry["axis"] = std::string(1, "XYZ"[*axis]);
  return entry;
}

std::vector<double> valuesOf(const std::vector<Measurement>& measurements) {
  std::vector<double> values;
  for (const Measurement& each : measurements) values.push_back(each.value);
  return values;
}

Measurement::Subject subjectOf(const Body& body, const std::vector<int>& faces) {
  Measurement::Subject subject{faces.empty() ? body.name : body.nameOf(faces[0])};
  for (const int face : faces) subject.faces.emplace_back(body.name, face);
  return subject;
}

Measurement::Subject subjectOf(const std::vector<Selection>& selections) {
  Measurement::Subject subject;
  for (const Selection& selection : selections) subject.add(subjectOf(selection.body, selection.items));
  return subject;
}

Measurement positionOf(const gp_Pnt& point, int axis, const std::string& what, const Measurement::Subject& subject) {
  gp_Pnt foot = point;
  foot.SetCoord(axis + 1, 0);
  return {Measurement::Kind::Position,
          point.Coord(axis + 1),
          what + " " + "XYZ"[axis] + " of " + subject.name,
          subject,
          Measurement::Line{foot, point},
          axis};
}

}  // namespace trammel
