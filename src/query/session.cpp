#include "query/session.hpp"

#include "document/text.hpp"

namespace trammel::query {
namespace {

Answers allAnswers() {
  Answers all;
  for (const auto table :
       {stepAnswers, curveAnswers, faceAnswers, topologyAnswers, measureAnswers, argumentAnswers, selectorAnswers}) {
    all.merge(table());
  }
  return all;
}

[[noreturn]] void refuse(const std::string& cause) {
  throw Error("bad_value", cause, "Check the kinds of the call's arguments.");
}

const Body& bodyOf(const Session& session, const Json& number) {
  if (number.get<size_t>() >= session.bodies.size()) refuse("There is no such body");
  return session.bodies[number.get<size_t>()];
}

}  // namespace

Json Session::answer(const Json& question, const Stages& stages, Memory& memory) {
  static const Answers answers = allAnswers();
  Json result;
  const auto error = refusalOf([&] {
    try {
      const auto found = answers.find(question.at("ask").get<std::string>());
      if (found == answers.end()) refuse("There is no question " + quote(question["ask"]));
      result = found->second({*this, question, stages, memory});
    } catch (const Json::exception&) {
      refuse("An argument is missing, or is of the wrong kind");
    }
  });
  if (error) throw Error(*error);
  return result;
}

Json Session::keep(const TopoDS_Shape& shape) {
  if (shape.IsNull()) throw Error("kernel_failure", "Nothing comes of it", "Check the sizes.");
  return Json::array({shapes_.Add(shape), unoriented_.Add(shape), static_cast<int>(shape.ShapeType())});
}

Json Session::keep(const Shapes& shapes) {
  Json kept = Json::array();
  for (const TopoDS_Shape& each : shapes) kept.push_back(keep(each));
  return kept;
}

TopoDS_Shape Session::shape(const Json& number, TopAbs_ShapeEnum type) const {
  const int index = number.get<int>();
  if (index < 1 || index > shapes_.Extent()) refuse("There is no such shape");
  const TopoDS_Shape& found = shapes_(index);
  if (type != TopAbs_SHAPE && found.ShapeType() != type) {
    refuse("A " + lower(TopAbs::ShapeTypeToString(found.ShapeType())) + " is given in place of a " +
           lower(TopAbs::ShapeTypeToString(type)));
  }
  return found;
}

Shapes Session::shapes(const Json& numbers, TopAbs_ShapeEnum type) const {
  Shapes all;
  for (const Json& number : numbers) all.push_back(shape(number, type));
  return all;
}

gp_Pnt Question::point(const char* field) const { return pointOf(fields.at(field)); }

std::vector<gp_Pnt> Question::points(const char* field) const {
  std::vector<gp_Pnt> all;
  for (const Json& each : fields.at(field)) all.push_back(pointOf(each));
  if (all.empty()) refuse("The list of points is empty");
  return all;
}

TopoDS_Shape Question::shape(const char* field, TopAbs_ShapeEnum type) const {
  return session.shape(fields.at(field), type);
}

Shapes Question::shapes(const char* field, TopAbs_ShapeEnum type) const {
  return session.shapes(fields.at(field), type);
}

const Body& Question::body(const char* field) const { return bodyOf(session, fields.at(field)); }

std::vector<Body> Question::bodies(const char* field) const {
  std::vector<Body> all;
  for (const Json& number : fields.at(field)) all.push_back(bodyOf(session, number));
  return all;
}

gp_Pnt pointOf(const Json& xyz) { return {xyz.at(0).get<double>(), xyz.at(1).get<double>(), xyz.at(2).get<double>()}; }

Json exactly(const gp_XYZ& xyz) { return {xyz.X(), xyz.Y(), xyz.Z()}; }

}  // namespace trammel::query
