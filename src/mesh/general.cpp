#include "mesh/general.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <optional>

#include <BRepAdaptor_Surface.hxx>
#include <BRepBndLib.hxx>
#include <BRepMesh_Context.hxx>
#include <BRepMesh_DelabellaMeshAlgoFactory.hxx>
#include <BRepMesh_FaceDiscret.hxx>
#include <BRepMesh_IncrementalMesh.hxx>
#include <BRepMesh_MeshAlgoFactory.hxx>
#include <BRep_Builder.hxx>
#include <Bnd_Box.hxx>
#include <Geom2d_TrimmedCurve.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_DataMapOfShapeShape.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Edge.hxx>
#include <TopoDS_Iterator.hxx>

#include "document/error.hpp"
#include "document/text.hpp"
#include "mesh/gather.hpp"
#include "mesh/weld.hpp"

namespace trammel {
namespace {

struct Attempt {
  double fineness;
  bool fastPlanes;
};

/// The mesher's failures depend on where its points happen to fall, so another fineness usually clears them.
constexpr std::array<Attempt, 4> kAttempts{{{1, true}, {0.8, false}, {0.5, false}, {0.25, false}}};

/// Delabella is several times faster on planes with many holes, and less reliable on curved faces.
class FastPlanes : public BRepMesh_MeshAlgoFactory {
 public:
  Handle(IMeshTools_MeshAlgo) GetAlgo(GeomAbs_SurfaceType type, const IMeshTools_Parameters& settings) const override {
    return type == GeomAbs_Plane ? BRepMesh_DelabellaMeshAlgoFactory().GetAlgo(type, settings)
                                 : BRepMesh_MeshAlgoFactory::GetAlgo(type, settings);
  }
};

/// New topology on the same geometry, without triangles. BRepBuilderAPI_Copy spoils a face that keeps one side of a
/// seam.
TopoDS_Shape bareCopy(const TopoDS_Shape& shape, TopTools_DataMapOfShapeShape& copies) {
  if (shape.ShapeType() == TopAbs_VERTEX) return shape;
  const TopoDS_Shape plain = shape.Located({}).Oriented(TopAbs_FORWARD);
  if (!copies.IsBound(plain)) {
    TopoDS_Shape copy = plain.EmptyCopied();
    for (TopoDS_Iterator part(plain); part.More(); part.Next())
      BRep_Builder().Add(copy, bareCopy(part.Value(), copies));
    copies.Bind(plain, copy);
  }
  return copies(plain).Located(shape.Location()).Oriented(shape.Orientation());
}

/// The mesher tells the two sides of a cone's seam apart at the start of their curves. That of a line is at infinity,
/// where a rounding error in its direction decides, and the face is then left bare.
void trimSeams(const TopoDS_Shape& shape) {
  for (TopExp_Explorer faces(shape, TopAbs_FACE); faces.More(); faces.Next()) {
    const TopoDS_Face face = TopoDS::Face(faces.Current().Oriented(TopAbs_FORWARD));
    if (BRepAdaptor_Surface(face, false).GetType() != GeomAbs_Cone) continue;
    for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next()) {
      const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
      if (edge.Orientation() != TopAbs_FORWARD || !BRep_Tool::IsClosed(edge, face)) continue;
      const auto trimmed = [&](const TopoDS_Shape& side) -> Handle(Geom2d_Curve) {
        double first = 0;
        double last = 0;
        Handle(Geom2d_Curve) curve = BRep_Tool::CurveOnSurface(TopoDS::Edge(side), face, first, last);
        if (!Precision::IsInfinite(curve->FirstParameter())) return curve;
        return new Geom2d_TrimmedCurve(curve, first, last);
      };
      BRep_Builder().UpdateEdge(edge, trimmed(edge), trimmed(edge.Reversed()), face, 0);
    }
  }
}

Mesh meshCopy(const TopoDS_Shape& shape, double tolerance, const Attempt& attempt) {
  TopTools_DataMapOfShapeShape copies;
  const TopoDS_Shape copy = bareCopy(shape, copies);
  trimSeams(copy);
  BRepMesh_IncrementalMesh mesher;
  mesher.SetShape(copy);
  IMeshTools_Parameters& settings = mesher.ChangeParameters();
  settings.Deflection = std::max(tolerance * attempt.fineness, Precision::Confusion());
  settings.Angle = settings.AngleInterior = kMeshAngle * attempt.fineness;
  const Handle(BRepMesh_Context) context = new BRepMesh_Context(IMeshTools_MeshAlgoType_Watson);
  if (attempt.fastPlanes) context->SetFaceDiscret(new BRepMesh_FaceDiscret(new FastPlanes));
  mesher.Perform(context);
  return gatherMesh(copy);
}

Error bareFaceError(const TopoDS_Shape& shape, int face) {
  TopTools_IndexedMapOfShape faces;
  TopExp::MapShapes(shape, TopAbs_FACE, faces);
  Bnd_Box box;
  BRepBndLib::Add(faces(face + 1), box, false);
  const gp_XYZ at = (box.CornerMin().XYZ() + box.CornerMax().XYZ()) / 2;
  return {"mesh_failed",
          std::format("The face near ({}, {}, {}) cannot be meshed.", show(at.X()), show(at.Y()), show(at.Z())),
          "Look for a sliver or a self-crossing outline there, or try another tolerance."};
}

}  // namespace

Mesh generalMesh(const TopoDS_Shape& shape, double tolerance) {
  // A mesh with a crack is still good to look at; the file writers refuse it.
  std::optional<Mesh> cracked;
  int bareFace = 0;
  for (const Attempt& attempt : kAttempts) {
    Mesh mesh = meshCopy(shape, tolerance, attempt);
    if (const auto bare = std::ranges::adjacent_find(mesh.faceStarts); bare != mesh.faceStarts.end()) {
      bareFace = static_cast<int>(bare - mesh.faceStarts.begin());
    } else if (!weld(mesh).flaw) {
      return mesh;
    } else if (!cracked) {
      cracked = std::move(mesh);
    }
  }
  if (!cracked) throw bareFaceError(shape, bareFace);
  return *std::move(cracked);
}

}  // namespace trammel
