#include "step/leftovers.hpp"

#include <algorithm>
#include <format>
#include <map>

#include <BRepAdaptor_Curve.hxx>
#include <BRepGProp.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <GeomLib_IsPlanarSurface.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <TopoDS_Face.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include "document/error.hpp"
#include "document/text.hpp"
#include "step/tree.hpp"

namespace trammel {
namespace {

/// The gap between faces that were meant to meet, in millimetres.
constexpr double kSeam = 0.1;

double areaOf(const TopoDS_Shape& shape) {
  GProp_GProps properties;
  BRepGProp::SurfaceProperties(shape, properties);
  return std::abs(properties.Mass());
}

size_t countIn(const TopoDS_Shape& shape, TopAbs_ShapeEnum type, TopAbs_ShapeEnum outside) {
  size_t count = 0;
  for (TopExp_Explorer found(shape, type, outside); found.More(); found.Next()) ++count;
  return count;
}

std::vector<TopoDS_Face> openFacesOf(const TopoDS_Shape& part) {
  TopTools_IndexedMapOfShape faces;
  for (TopExp_Explorer shells(part, TopAbs_SHELL, TopAbs_SOLID); shells.More(); shells.Next()) {
    if (!BRep_Tool::IsClosed(shells.Current())) TopExp::MapShapes(shells.Current(), TopAbs_FACE, faces);
  }
  for (TopExp_Explorer loose(part, TopAbs_FACE, TopAbs_SHELL); loose.More(); loose.Next()) faces.Add(loose.Current());
  std::vector<TopoDS_Face> all;
  for (int at = 1; at <= faces.Extent(); ++at) all.push_back(TopoDS::Face(faces(at)));
  return all;
}

std::vector<gp_Pnt> middlesOfEdges(const TopoDS_Face& face) {
  std::vector<gp_Pnt> middles;
  for (TopExp_Explorer edges(face, TopAbs_EDGE); edges.More(); edges.Next()) {
    if (!BRep_Tool::IsGeometric(TopoDS::Edge(edges.Current()))) continue;
    const BRepAdaptor_Curve curve(TopoDS::Edge(edges.Current()));
    middles.push_back(curve.Value((curve.FirstParameter() + curve.LastParameter()) / 2));
  }
  return middles;
}

bool isPlainSheet(const TopoDS_Face& face) {
  return BRep_Tool::IsGeometric(face) && countIn(face, TopAbs_WIRE, TopAbs_SHAPE) <= 1 &&
         countIn(face, TopAbs_EDGE, TopAbs_SHAPE) <= 4 &&
         GeomLib_IsPlanarSurface(BRep_Tool::Surface(face), 1e-3).IsPlanar();
}

/// A datum plane is drawn at any size, so its area says nothing. It is a plain flat sheet that meets no other along an
/// edge. Edges are compared by place, since many files store a skin as separate faces.
double areaBesideDatums(const std::vector<TopoDS_Face>& faces) {
  std::multimap<double, std::pair<gp_Pnt, const TopoDS_Face*>> middles;
  // Along a slant, on which the edges of a flat or square part do not fall together.
  const auto keyOf = [](const gp_Pnt& point) { return point.XYZ().Dot({0.48, 0.6, 0.64}); };
  for (const TopoDS_Face& face : faces) {
    for (const gp_Pnt& middle : middlesOfEdges(face)) middles.insert({keyOf(middle), {middle, &face}});
  }
  // Datum planes of one size cross at the middles of their edges, so an edge's ends must be shared too.
  const auto sharesCorners = [](const TopoDS_Face& face, const TopoDS_Face& other) {
    for (TopExp_Explorer own(face, TopAbs_VERTEX); own.More(); own.Next()) {
      for (TopExp_Explorer its(other, TopAbs_VERTEX); its.More(); its.Next()) {
        if (BRep_Tool::Pnt(TopoDS::Vertex(own.Current())).IsEqual(BRep_Tool::Pnt(TopoDS::Vertex(its.Current())), kSeam))
          return true;
      }
    }
    return false;
  };
  double area = 0;
  for (const TopoDS_Face& face : faces) {
    const auto isShared = [&](const gp_Pnt& middle) {
      return std::any_of(middles.lower_bound(keyOf(middle) - kSeam), middles.upper_bound(keyOf(middle) + kSeam),
                         [&](const auto& entry) {
                           const auto& [place, other] = entry.second;
                           return other != &face && place.IsEqual(middle, kSeam) && sharesCorners(face, *other);
                         });
    };
    if (!isPlainSheet(face) || std::ranges::any_of(middlesOfEdges(face), isShared)) area += areaOf(face);
  }
  return area;
}

/// " in cover, lid", where the parts that have open surfaces are named.
std::string whereOpen(const TDF_Label& root) {
  TDF_LabelSequence products;
  XCAFDoc_DocumentTool::ShapeTool(root)->GetShapes(products);
  std::vector<std::string> names;
  for (const TDF_Label& product : products) {
    if (XCAFDoc_ShapeTool::IsAssembly(product) || openFacesOf(XCAFDoc_ShapeTool::GetShape(product)).empty()) continue;
    // The surfaces of a part that also has solids come as a nameless member of it.
    std::string name = nameOf(product);
    if (TDF_LabelSequence uses; name.empty() && XCAFDoc_ShapeTool::GetUsers(product, uses) > 0)
      name = nameOf(uses.First().Father());
    if (!name.empty() && std::ranges::count(names, quote(name)) == 0) names.push_back(quote(name));
  }
  return names.empty() ? "" : " in " + listOf(names, 4);
}

/// Stops once it has `enough`, so a large assembly is seldom measured to its end.
double areaOf(const std::vector<Placed>& solids, double enough) {
  double area = 0;
  for (const Placed& solid : solids) {
    if (area >= enough) break;
    area += areaOf(solid.part) * std::pow(solid.placement.ScaleFactor(), 2);
  }
  return area;
}

}  // namespace

std::string leftoversUnder(const TDF_LabelSequence& roots, const std::vector<Placed>& solids) {
  std::vector<TopoDS_Face> faces;
  size_t curves = 0;
  size_t points = 0;
  for (const TDF_Label& root : roots) {
    const TopoDS_Shape shape = XCAFDoc_ShapeTool::GetShape(root);
    std::ranges::copy(openFacesOf(shape), std::back_inserter(faces));
    curves += countIn(shape, TopAbs_EDGE, TopAbs_FACE);
    points += countIn(shape, TopAbs_VERTEX, TopAbs_EDGE);
  }
  std::vector<std::string> kinds;
  if (!faces.empty()) {
    kinds.push_back(countOf(faces.size(), "face") + " of open surfaces" + whereOpen(roots.First()));
    const double open = areaBesideDatums(faces);
    if (const double closed = areaOf(solids, open); closed < open) {
      throw Error("step_open",
                  std::format("The STEP file is mostly open surfaces, which enclose no volume. It has {}, with an area "
                              "of {} mm², beside {} with {} mm².",
                              kinds[0], show(open), countOf(solids.size(), "solid"), show(closed)),
                  "Close or thicken the surfaces into solids, or leave them out, and export again.");
    }
  }
  if (curves > 0) kinds.push_back(countOf(curves, "loose curve"));
  if (points > 0) kinds.push_back(countOf(points, "loose point"));
  return kinds.empty() ? "" : "Only the STEP file's solids were read. Left out: " + listOf(kinds);
}

}  // namespace trammel
