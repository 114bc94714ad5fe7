#include "geometry/locality.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <BRepAdaptor_Surface.hxx>
#include <BRep_Builder.hxx>
#include <TopTools_MapOfShape.hxx>
#include <TopoDS_Iterator.hxx>

#include "geometry/naming.hpp"

namespace trammel {
namespace {

/// With fewer, there is nothing to gain.
constexpr size_t kFewestFeatures = 6;

struct InnerWire {
  int face;
  TopoDS_Shape wire;
};
using InnerWires = NCollection_DataMap<TopoDS_Shape, InnerWire, TopTools_ShapeMapHasher>;

Shapes wiresAsStored(const TopoDS_Face& face) {
  Shapes wires;
  for (TopoDS_Iterator wire(face); wire.More(); wire.Next()) wires.push_back(wire.Value());
  return wires;
}

/// By edge.
InnerWires innerWiresOf(const Part& part) {
  InnerWires inner;
  for (int face = 0; face < part.faceCount(); ++face) {
    const Shapes wires = wiresAsStored(part.face(face));
    if (wires.size() < 2 || BRepAdaptor_Surface(part.face(face), false).GetType() != GeomAbs_Plane) continue;
    const TopoDS_Shape outer =
        std::ranges::max(wires, {}, [](const TopoDS_Shape& wire) { return looseBox(wire).SquareExtent(); });
    for (const TopoDS_Shape& wire : wires) {
      for (const TopoDS_Shape& edge : wire.IsSame(outer) ? Shapes{} : subShapes(wire, TopAbs_EDGE))
        inner.Bind(edge, {face, wire});
    }
  }
  return inner;
}

/// For each face, the lowest face that edges of this kind lead to from it.
std::vector<int> groupsOf(const Part& part, const std::function<bool(const Part::Edge&)>& joins) {
  std::vector<int> groups(part.faceCount());
  std::iota(groups.begin(), groups.end(), 0);
  const auto root = [&](int face) {
    while (groups[face] != face) face = groups[face] = groups[groups[face]];
    return face;
  };
  for (const Part::Edge& edge : part.edges()) {
    const auto [low, high] = std::minmax({root(edge.faces[0]), root(edge.faces[1])});
    if (joins(edge)) groups[high] = low;
  }
  for (int face = 0; face < part.faceCount(); ++face) groups[face] = root(face);
  return groups;
}

}  // namespace

Locality::Locality(std::shared_ptr<const Part> shared) : part_(std::move(shared)) {
  const Part& part = *part_;
  if (std::cmp_less(part.faceCount(), 2 * kFewestFeatures) || subShapes(part.shape(), TopAbs_SHELL).size() != 1) return;
  const auto& boxes = part.looseFaceBoxes();
  const InnerWires inner = innerWiresOf(part);
  const std::vector<int> shells = groupsOf(part, [&](const Part::Edge& edge) { return !inner.IsBound(edge.shape); });
  const int mainShell = shells[std::ranges::max_element(boxes, {}, &Bnd_Box::SquareExtent) - boxes.begin()];
  const auto isMain = [&](int face) { return shells[face] == mainShell; };
  const std::vector<int> groups =
      groupsOf(part, [&](const Part::Edge& edge) { return !isMain(edge.faces[0]) && !isMain(edge.faces[1]); });

  std::map<int, Feature> found;
  for (int face = 0; face < part.faceCount(); ++face) {
    (isMain(face) ? main_ : found[groups[face]].faces).push_back(face);
    if (!isMain(face)) found[groups[face]].box.Add(boxes[face]);
  }
  std::set<int> fixed;
  for (const auto& [shape, faces] : part.edges()) {
    if (isMain(faces[0]) == isMain(faces[1])) continue;
    const int group = groups[faces[isMain(faces[0]) ? 1 : 0]];
    const InnerWire& on = inner(shape);
    auto& wires = found[group].wires;
    // The main shell stands on this one, not the other way round.
    if (!isMain(on.face)) fixed.insert(group);
    if (std::ranges::none_of(wires, [&](const auto& known) { return known.second.IsSame(on.wire); }))
      wires.emplace_back(on.face, on.wire);
  }
  // Closing a feature's wires must not cut through anything that stays.
  for (auto& [group, feature] : found) {
    const auto isInTheWay = [&](int face) {
      return !boxes[face].IsOut(feature.box) &&
             std::ranges::none_of(feature.wires, [&](const auto& wire) { return wire.first == face; });
    };
    if (fixed.contains(group) || std::ranges::any_of(main_, isInTheWay)) feature.box.SetWhole();
    features_.push_back(std::move(feature));
  }
  TopTools_MapOfShape optional;
  for (const Feature& feature : features_) {
    for (const auto& [face, wire] : feature.wires) {
      optional.Add(wire);
      if (isMain(face)) hosts_[face];
    }
  }
  for (auto& [face, wires] : hosts_) {
    std::ranges::copy_if(wiresAsStored(part.face(face)), std::back_inserter(wires),
                         [&](const TopoDS_Shape& wire) { return !optional.Contains(wire); });
  }
}

Body Locality::near(const Body& body, const Bnd_Box& region) const {
  std::vector<const Feature*> kept;
  for (const Feature& feature : features_) {
    if (!feature.box.IsOut(region)) kept.push_back(&feature);
  }
  if (features_.size() < kept.size() + kFewestFeatures) return body;
  std::map<int, Shapes> hosts = hosts_;
  std::vector<int> faces = main_;
  for (const Feature* feature : kept) {
    std::ranges::copy(feature->faces, std::back_inserter(faces));
    for (const auto& [face, wire] : feature->wires) {
      if (hosts.contains(face)) hosts[face].push_back(wire);
    }
  }
  const BRep_Builder builder;
  TopoDS_Shell shell;
  builder.MakeShell(shell);
  Naming naming;
  for (const int index : faces) {
    TopoDS_Shape face = part_->face(index);
    if (hosts.contains(index)) {
      face.EmptyCopy();
      for (const TopoDS_Shape& wire : hosts[index]) builder.Add(face, wire);
    }
    builder.Add(shell, face);
    naming.add(face, body.label(index));
  }
  TopoDS_Solid solid;
  builder.MakeSolid(solid);
  builder.Add(solid, shell);
  Body local = body.reshaped(naming.finish(solid, ""));
  local.location = body.location;
  return local;
}

}  // namespace trammel
