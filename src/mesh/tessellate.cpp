#include "mesh/tessellate.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <optional>
#include <utility>

#include <BRepBndLib.hxx>
#include <Bnd_Box.hxx>

#include "document/error.hpp"
#include "mesh/direct.hpp"
#include "mesh/gather.hpp"
#include "mesh/general.hpp"

namespace trammel {
namespace {

/// Chords stay within this share of the part's size, so that a small part keeps its volume.
constexpr double kRelativeTolerance = 1.0 / 500;

}  // namespace

Mesh tessellate(const TopoDS_Shape& shape, double toleranceMm) {
  if (!std::isfinite(toleranceMm) || toleranceMm <= 0) {
    throw Error("bad_tolerance", std::format("The mesh tolerance is {}, and must be more than 0.", toleranceMm),
                "Give it in millimetres, such as 0.05.");
  }
  Bnd_Box box;
  BRepBndLib::Add(shape, box, false);
  if (box.IsVoid()) return gatherMesh(shape);
  const double tolerance = std::min(toleranceMm, std::sqrt(box.SquareExtent()) * kRelativeTolerance);
  if (std::optional<Mesh> mesh = directMesh(shape, tolerance)) return *std::move(mesh);
  return generalMesh(shape, tolerance);
}

}  // namespace trammel
