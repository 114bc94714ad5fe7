#include "mesh/tessellate.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <optional>
#include <utility>

#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <Bnd_Box.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

#include "document/error.hpp"
#include "mesh/direct.hpp"
#include "mesh/gather.hpp"
#include "mesh/general.hpp"

namespace trammel {
namespace {

/// Chords stay within this share of the part's size, so that a small part keeps its volume.
constexpr double kRelativeTolerance = 1.0 / 500;

/// OCCT bounds an extruded curve by a grid of samples, where its edges would do.
Bnd_Box roughBox(const TopoDS_Shape& shape) {
  Bnd_Box box;
  for (TopExp_Explorer faces(shape, TopAbs_FACE); faces.More(); faces.Next()) {
    const TopoDS_Face& face = TopoDS::Face(faces.Current());
    if (BRepAdaptor_Surface(face, false).GetType() != GeomAbs_SurfaceOfExtrusion) {
      BRepBndLib::Add(face, box, false);
      continue;
    }
    for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next())
      BRepBndLib::Add(edges.Current(), box, false);
  }
  return box;
}

}  // namespace

Mesh tessellate(const TopoDS_Shape& shape, double toleranceMm) {
  if (!std::isfinite(toleranceMm) || toleranceMm <= 0) {
    throw Error("bad_tolerance", std::format("The mesh tolerance is {}, and must be more than 0.", toleranceMm),
                "Give it in millimetres, such as 0.05.");
  }
  const Bnd_Box box = roughBox(shape);
  if (box.IsVoid()) return gatherMesh(shape);
  const double tolerance = std::min(toleranceMm, std::sqrt(box.SquareExtent()) * kRelativeTolerance);
  if (std::optional<Mesh> mesh = directMesh(shape, tolerance)) return *std::move(mesh);
  return generalMesh(shape, tolerance);
}

}  // namespace trammel
