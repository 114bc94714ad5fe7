// Skills that remake a body as a whole.
#include <BRepBuilderAPI_Transform.hxx>

#include "geometry/boolean.hpp"
#include "geometry/naming.hpp"
#include "skills/registry.hpp"

namespace trammel {
namespace {

using namespace type;

Outcome separate(const Call& call) {
  const Body& body = call["body"].body();
  Outcome outcome{.bodies = piecesOf(body), .removed = {body.name}};
  for (size_t at = 0; at < outcome.bodies.size(); ++at)
    outcome.bodies[at].name = call.id() + "[" + std::to_string(at) + "]";
  return outcome;
}

Outcome scale(const Call& call) {
  const double factor = call["factor"].number();
  if (factor == 1) throw Error("no_effect", "A factor of 1 changes nothing", "Give another, or remove the step.");
  const Body& body = call["body"].body();
  gp_Trsf scaling;
  scaling.SetScale(call["about"].point(), factor);
  BRepBuilderAPI_Transform operation(body.shape(), scaling, true);
  Naming naming;
  // A thread or a fit that was noted on a face is not of the new size.
  const Body plain = body.relabelled([](int /*face*/, FaceLabel& label) { label = {label.names}; });
  naming.carry(plain, [&](const TopoDS_Shape& face) { return Shapes{operation.ModifiedShape(face)}; });
  return {{body.reshaped(naming.finish(operation.Shape(), call.id()))}};
}

}  // namespace

Skills wholeBodySkills() {
  return {
      {Level::Feature,
       {"separate",
        "Makes each solid of a body a body of its own: ID[0], ID[1], ...",
        {required("body", body())},
        R"({"body": "plate"})"},
       "",
       separate},
      {Level::Feature,
       {"merge",
        "Joins neighbouring faces of one surface, as a boolean does unless told not to",
        {required("body", body())},
        R"({"body": "plate"})"},
       "",
       [](const Call& call) { return Outcome{{merged(call["body"].body())}}; }},
      {Level::Feature,
       {"scale",
        "Makes a body larger or smaller, alike in every direction",
        {required("body", body()), required("factor", positive()),
         optional("about", xyz(), "The point that stays", Json{0, 0, 0})},
        R"({"body": "plate", "factor": 1.02})"},
       "",
       scale},
  };
}

}  // namespace trammel
