#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include <TopTools_IndexedMapOfShape.hxx>

#include "document/error.hpp"
#include "geometry/shapes.hpp"

namespace trammel {

/// Immutable solid geometry, shared by all of its instances. What is measured of it is measured once.
class Part {
 public:
  /// An edge where two faces meet; seams and degenerate edges are not among them.
  struct Edge {
    TopoDS_Edge shape;
    std::array<int, 2> faces;
  };

  /// Keeps the shape's solids alone.
  explicit Part(const TopoDS_Shape& shape);

  /// Takes over what is known of the faces that it shares with an earlier part, which nothing may have altered since.
  void inherit(const Part& earlier) const;
  /// The same, where that part has the same bounds in every direction too.
  void inheritWithBounds(const Part& earlier) const;

  /// No other part has had it.
  uint64_t id() const { return id_; }
  const TopoDS_Shape& shape() const { return shape_; }
  int solidCount() const { return solids_; }
  int faceCount() const { return faces_.Extent(); }
  const TopoDS_Face& face(int index) const;
  /// -1 for a face of another shape.
  int indexOf(const TopoDS_Shape& face) const { return faces_.FindIndex(face) - 1; }
  const std::vector<Edge>& edges() const { return topology().edges; }
  const std::vector<int>& edgesOf(int face) const { return topology().edgesOfFace[face]; }
  std::vector<int> neighboursOf(int face) const;

  const Mass& volume() const;
  double area() const;
  const Mass& faceArea(int face) const;
  const std::vector<Bnd_Box>& looseFaceBoxes() const;
  /// The tight box of an instance.
  Bnd_Box boxAt(const gp_Trsf& placement) const;
  double tolerance() const;
  /// Why this is not a valid, closed, outward solid, if it is not.
  const std::optional<Error>& fault() const;
  bool isKnownValid(int face) const { return facts_[face].valid; }

 private:
  struct Topology {
    std::vector<Edge> edges;
    std::vector<std::vector<int>> edgesOfFace;
  };
  struct FaceFacts {
    bool valid = false;
    std::optional<Mass> area;
  };
  const Topology& topology() const;

  uint64_t id_;
  TopoDS_Shape shape_;
  int solids_ = 0;
  TopTools_IndexedMapOfShape faces_;
  mutable std::optional<Topology> topology_;
  mutable std::optional<Mass> volume_;
  mutable std::optional<double> area_;
  mutable std::vector<FaceFacts> facts_;
  mutable std::vector<Bnd_Box> faceBoxes_;
  mutable bool hasAllBoxes_ = false;
  mutable std::map<std::array<int64_t, 9>, Bnd_Box> boxesByRotation_;
  mutable bool examined_ = false;
  mutable std::optional<Error> fault_;
};

}  // namespace trammel
