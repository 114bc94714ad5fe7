// The kernel's side of python/cadquery. A program's solids come from steps alone; its curves and flat faces are made
// here, and become those steps' arguments.
#pragma once

#include <map>
#include <set>

#include <TopTools_IndexedMapOfOrientedShape.hxx>
#include <TopTools_IndexedMapOfShape.hxx>

#include "executor/executor.hpp"

namespace trammel::query {

/// The shapes and bodies that one run of a program holds, by number.
class Session {
 public:
  /// A question is an object whose `ask` names it. One that makes no sense is refused.
  Json answer(const Json& question, const Stages& stages, Memory& memory);

  /// [its number, a number shared with the same shape turned over, its type].
  Json keep(const TopoDS_Shape& shape);
  Json keep(const Shapes& shapes);
  /// Of this type, unless that is TopAbs_SHAPE.
  TopoDS_Shape shape(const Json& number, TopAbs_ShapeEnum type = TopAbs_SHAPE) const;
  Shapes shapes(const Json& numbers, TopAbs_ShapeEnum type = TopAbs_SHAPE) const;

  std::vector<Body> bodies;
  /// Of the steps that have run.
  std::set<std::string> ids;

 private:
  TopTools_IndexedMapOfOrientedShape shapes_;
  TopTools_IndexedMapOfShape unoriented_;
};

struct Question {
  Session& session;
  const Json& fields;
  const Stages& stages;
  Memory& memory;

  const Json& operator[](const char* field) const { return fields.at(field); }
  bool has(const char* field) const { return fields.contains(field) && !fields[field].is_null(); }
  double number(const char* field) const { return fields.at(field).get<double>(); }
  gp_Pnt point(const char* field) const;
  gp_Dir direction(const char* field) const { return point(field).XYZ(); }
  std::vector<gp_Pnt> points(const char* field) const;
  TopoDS_Shape shape(const char* field = "shape", TopAbs_ShapeEnum type = TopAbs_SHAPE) const;
  Shapes shapes(const char* field, TopAbs_ShapeEnum type = TopAbs_SHAPE) const;
  const Body& body(const char* field = "body") const;
  std::vector<Body> bodies(const char* field) const;
};

gp_Pnt pointOf(const Json& xyz);
Json exactly(const gp_XYZ& xyz);

using Answers = std::map<std::string, Json (*)(const Question& question)>;

Answers stepAnswers();
Answers curveAnswers();
Answers faceAnswers();
Answers topologyAnswers();
Answers measureAnswers();
Answers argumentAnswers();
Answers selectorAnswers();

}  // namespace trammel::query
