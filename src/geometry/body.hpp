#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <TopLoc_Location.hxx>

#include "document/selector.hpp"
#include "geometry/part.hpp"

namespace trammel {

/// What follows a face through later steps.
struct FaceLabel {
  /// The first is the one it is shown by. Merged faces have those of both.
  std::vector<FaceName> names;
  /// A thread's designation and an ISO 286 class, where the face stands for one.
  std::string thread{};
  std::string fit{};
  /// Of a noted thread that covers only part of the face.
  double threadLength = 0;

  void merge(const FaceLabel& other);
};

/// A part's labels, by face.
class Labels {
 public:
  explicit Labels(std::vector<FaceLabel> faces);
  const std::vector<FaceLabel>& faces() const { return faces_; }
  uint64_t hash() const { return hash_; }

 private:
  std::vector<FaceLabel> faces_;
  uint64_t hash_;
};

struct Appearance {
  std::string material{};
  /// kg/m³, or 0 where unknown.
  double density = 0;
  std::string colour{};
  /// What a bill of materials calls it.
  std::string partName{};
  /// For a piece of a bought item, such as a bearing's ball: the item, and how many levels up its path that is.
  std::string item{};
  int itemDepth = 0;
};

/// A placed part. Copying or moving one costs nothing.
struct Body {
  std::string name;
  std::shared_ptr<const Part> part;
  std::shared_ptr<const Labels> labels;
  TopLoc_Location location{};
  Appearance appearance{};

  /// In world coordinates, as are `face`, `edge` and `box`.
  TopoDS_Shape shape() const { return part->shape().Moved(location); }
  TopoDS_Face face(int index) const;
  TopoDS_Edge edge(int index) const;
  Shapes faces(const std::vector<int>& indices) const;
  Bnd_Box box() const { return part->boxAt(location.Transformation()); }
  double volume() const { return part->volume().amount; }
  gp_Pnt centre() const { return part->volume().centre.Transformed(location.Transformation()); }
  /// In grams; 0 without a density.
  double mass() const { return volume() * appearance.density * 1e-6; }
  const FaceLabel& label(int face) const { return labels->faces()[face]; }
  /// A face's first name, for messages.
  std::string nameOf(int face) const;
  std::vector<int> facesNamed(const FaceName& pattern) const;

  /// An instance, or for a reflection a new part.
  Body moved(const gp_Trsf& transform) const;
  /// A copy in world coordinates that shares nothing, for operations that alter their input. Faces and edges keep
  /// their indices.
  Body detached() const;
  Body relabelled(const std::function<void(int face, FaceLabel&)>& change) const;
  Body renamedFaces(const std::function<void(FaceName&)>& change) const;
  /// This body's name and appearance on the other's geometry.
  Body reshaped(const Body& geometry) const;

  /// Equal for equal bodies, so it stands for the body in a cache key.
  std::string fingerprint() const;
};

/// A placement as bytes, for cache keys.
std::string fingerprintOf(const gp_Trsf& transform);

}  // namespace trammel
