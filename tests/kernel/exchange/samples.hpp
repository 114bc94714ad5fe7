// Shapes and measures for the mesh and file tests.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <numbers>
#include <set>
#include <sstream>

#include <BRepAlgoAPI_Cut.hxx>
#include <BRepGProp.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>
#include <gp_Pln.hxx>

#include "document/error.hpp"
#include "exchange/bundle.hpp"

namespace trammel::samples {

constexpr double kPi = std::numbers::pi;

inline TopoDS_Shape block(double x, double y, double z) { return BRepPrimAPI_MakeBox(x, y, z).Solid(); }

inline TopoDS_Shape pin(double radius, double height, const gp_Pnt& at = {}) {
  return BRepPrimAPI_MakeCylinder(gp_Ax2(at, gp::DZ()), radius, height).Solid();
}

inline TopoDS_Shape without(const TopoDS_Shape& shape, const TopoDS_Shape& tool) {
  return TopExp_Explorer(BRepAlgoAPI_Cut(shape, tool).Shape(), TopAbs_SOLID).Current();
}

inline gp_Trsf placement(const gp_Vec& by, double degreesAboutZ = 0) {
  gp_Trsf move;
  move.SetRotation(gp::OZ(), degreesAboutZ * kPi / 180);
  move.SetTranslationPart(by);
  return move;
}

/// A plate and three pins, which share one part; the last pin has another colour.
inline std::vector<Placed> plateWithPins() {
  const TopoDS_Shape shared = pin(2, 8);
  return {{"plate", block(40, 20, 5), placement({100, 0, 0}, 90), "#336699"},
          {"pins/left", shared, placement({0, 0, 5}), "#cc0000", "pin"},
          {"pins/right", shared, placement({30, 0, 5}), "#cc0000", "pin"},
          {"pins/spare/last", shared, placement({30, 20, 5}), "", "pin"}};
}

inline GProp_GProps massOf(const Placed& body) {
  GProp_GProps mass;
  BRepGProp::VolumeProperties(body.part.Moved(body.placement), mass);
  return mass;
}

inline void expectSameBodies(const std::vector<Placed>& got, const std::vector<Placed>& wanted) {
  ASSERT_EQ(got.size(), wanted.size());
  for (size_t at = 0; at < got.size(); ++at) {
    EXPECT_EQ(got[at].name, wanted[at].name);
    EXPECT_EQ(got[at].colour, wanted[at].colour);
    EXPECT_NEAR(massOf(got[at]).Mass() / massOf(wanted[at]).Mass(), 1, 1e-8);
    EXPECT_LT(massOf(got[at]).CentreOfMass().Distance(massOf(wanted[at]).CentreOfMass()), 1e-6);
  }
}

inline std::string textOf(const Bytes& bytes) { return {bytes.begin(), bytes.end()}; }

inline size_t occurrences(const std::string& text, const std::string& part) {
  size_t count = 0;
  for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

inline std::string refusalOf(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.code();
  }
  return "no refusal";
}

}  // namespace trammel::samples
