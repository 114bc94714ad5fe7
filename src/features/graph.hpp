#pragma once

// A part's faces and how they meet, in its own coordinates. Everything else in this folder reads this, and not OCCT.
#include <functional>
#include <map>
#include <memory>
#include <span>

#include "features/features.hpp"
#include "features/memo.hpp"
#include "features/surface.hpp"

namespace trammel::features {

using Form = Surface::Form;
/// Places in `Graph::nodes`.
using Nodes = std::vector<int>;

enum class Turn { Convex, Smooth, Concave };

/// An edge, as one of its two faces has it.
struct Link {
  /// Seen from outside, the face is on its left.
  Curve curve;
  int other;
  int otherFace;
  Turn turn;
  /// Half way along it.
  gp_XYZ at, tangent, normal, otherNormal;
  std::array<int, 2> vertices;

  /// From the edge into its own face.
  gp_XYZ inward() const { return normal.Crossed(tangent); }
};

using Loop = std::span<const Link>;

/// Faces that adjoin on one surface, as the halves of an imported cylinder do.
struct Node {
  Surface surface;
  Faces faces{};
  /// Loop by loop, and for a plane the outer one first.
  std::vector<Link> links{};
  std::vector<Loop> loops{};
  /// Vertices that no link need reach, such as an apex.
  std::vector<gp_XYZ> tips{};
  /// From the part's origin. Only a node with many links keeps them.
  mutable Memo<Spread> spreads{};

  Loop outer() const { return loops.empty() ? Loop() : loops[0]; }
  /// Links that bound it in every direction.
  Loop bounds() const { return surface.is(Form::Plane) ? outer() : Loop(links); }
  /// Of its edges, which is all of it unless it is curved both ways.
  Spread along(const Axis& axis) const;
  /// Of a plane.
  double area() const;
};

class Graph {
 public:
  explicit Graph(const Part& part);
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  /// Kept for as long as the part lives.
  static const Graph& of(const Body& body);

  int size() const { return static_cast<int>(nodes_.size()); }
  const Node& operator[](int node) const { return nodes_[node]; }
  int nodeOf(int face) const { return nodeOfFace_[face]; }
  /// In order, each once.
  Faces facesOf(const Nodes& nodes) const;

  /// What a recogniser finds, which is looked for only the first time.
  template <auto Find>
  const auto& once() const {
    using Found = decltype(Find(*this));
    static char key = 0;
    std::shared_ptr<const void>& found = found_[&key];
    if (!found) found = std::make_shared<const Found>(Find(*this));
    return *static_cast<const Found*>(found.get());
  }

 private:
  std::vector<Node> nodes_;
  Nodes nodeOfFace_;
  mutable std::map<const void*, std::shared_ptr<const void>> found_;
};

/// Disjoint sets of the numbers from 0.
class Partition {
 public:
  explicit Partition(size_t size);
  int rootOf(int item);
  void join(int a, int b);
  /// In the order of their first members.
  std::vector<std::vector<int>> sets();

 private:
  std::vector<int> parents_;
};

/// Sets of items that are alike. Only those whose keys are nearly equal are compared, so it is not quadratic.
std::vector<std::vector<int>> alike(const std::vector<int>& items, const std::function<double(int)>& keyOf,
                                    const std::function<bool(int, int)>& areAlike);
/// A key for `alike`, which points that differ seldom share.
inline double keyOf(const gp_XYZ& point) { return point.Dot({0.5377, 0.3188, 0.7806}); }

inline bool has(const std::vector<int>& items, int item) { return std::ranges::find(items, item) != items.end(); }
void append(std::vector<int>& items, const std::vector<int>& more);
/// In order, each once.
std::vector<int> distinct(std::vector<int> items);

}  // namespace trammel::features
