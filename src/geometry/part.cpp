#include "geometry/part.hpp"

#include <algorithm>

#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

#include "geometry/soundness.hpp"

namespace trammel {
namespace {

constexpr size_t kMostRotationsKept = 512;

uint64_t nextId() {
  static uint64_t last = 0;
  return ++last;
}

/// Some operations return a reversed solid of reversed faces, which later ones read as inside out.
TopoDS_Solid forward(const TopoDS_Shape& solid) {
  const BRep_Builder builder;
  TopoDS_Solid rebuilt;
  builder.MakeSolid(rebuilt);
  for (const TopoDS_Shape& old : subShapes(solid, TopAbs_SHELL)) {
    TopoDS_Shell shell;
    builder.MakeShell(shell);
    for (TopExp_Explorer face(old, TopAbs_FACE); face.More(); face.Next()) builder.Add(shell, face.Current());
    shell.Closed(BRep_Tool::IsClosed(shell));
    builder.Add(rebuilt, shell);
  }
  return rebuilt;
}

}  // namespace

Part::Part(const TopoDS_Shape& shape) : id_(nextId()) {
  Shapes solids = subShapes(shape, TopAbs_SOLID);
  for (TopoDS_Shape& solid : solids) solid = forward(solid);
  solids_ = static_cast<int>(solids.size());
  shape_ = solids_ == 1 ? solids[0] : compoundOf(solids);
  TopExp::MapShapes(shape_, TopAbs_FACE, faces_);
  facts_.resize(faceCount());
}

void Part::inherit(const Part& earlier) const {
  for (int at = 0; at < faceCount(); ++at) {
    const int before = earlier.indexOf(face(at));
    if (before < 0) continue;
    facts_[at] = earlier.facts_[before];
    if (earlier.faceBoxes_.empty()) continue;
    faceBoxes_.resize(faceCount());
    faceBoxes_[at] = earlier.faceBoxes_[before];
  }
}

void Part::inheritWithBounds(const Part& earlier) const {
  inherit(earlier);
  boxesByRotation_ = earlier.boxesByRotation_;
}

const TopoDS_Face& Part::face(int index) const { return TopoDS::Face(faces_(index + 1)); }

const Part::Topology& Part::topology() const {
  if (topology_) return *topology_;
  Topology found{.edgesOfFace = std::vector<std::vector<int>>(faceCount())};
  TopTools_IndexedDataMapOfShapeListOfShape users;
  TopExp::MapShapesAndUniqueAncestors(shape_, TopAbs_EDGE, TopAbs_FACE, users);
  for (int at = 1; at <= users.Extent(); ++at) {
    const TopoDS_Edge& edge = TopoDS::Edge(users.FindKey(at));
    if (users(at).Extent() < 2 || BRep_Tool::Degenerated(edge)) continue;
    const std::array<int, 2> faces = {indexOf(users(at).First()), indexOf(users(at).Last())};
    for (const int face : faces) found.edgesOfFace[face].push_back(static_cast<int>(found.edges.size()));
    found.edges.push_back({edge, faces});
  }
  return topology_.emplace(std::move(found));
}

std::vector<int> Part::neighboursOf(int face) const {
  std::vector<int> neighbours;
  for (const int edge : edgesOf(face))
    neighbours.push_back(edges()[edge].faces[edges()[edge].faces[0] == face ? 1 : 0]);
  std::ranges::sort(neighbours);
  neighbours.erase(std::ranges::unique(neighbours).begin(), neighbours.end());
  return neighbours;
}

const Mass& Part::volume() const { return volume_ ? *volume_ : volume_.emplace(volumeOf(shape_)); }

double Part::area() const {
  if (area_) return *area_;
  double sum = 0;
  for (int at = 0; at < faceCount(); ++at) sum += faceArea(at).amount;
  return area_.emplace(sum);
}

const Mass& Part::faceArea(int at) const {
  std::optional<Mass>& area = facts_[at].area;
  return area ? *area : area.emplace(areaOf(face(at)));
}

const std::vector<Bnd_Box>& Part::looseFaceBoxes() const {
  if (hasAllBoxes_) return faceBoxes_;
  faceBoxes_.resize(faceCount());
  for (int at = 0; at < faceCount(); ++at) {
    if (faceBoxes_[at].IsVoid()) faceBoxes_[at] = looseBox(face(at));
  }
  hasAllBoxes_ = true;
  return faceBoxes_;
}

Bnd_Box Part::boxAt(const gp_Trsf& placement) const {
  std::array<int64_t, 9> key{};
  bool square = true;
  for (int at = 0; at < 9; ++at) {
    const double entry = placement.Value(at / 3 + 1, at % 3 + 1);
    key.at(at) = std::llround(entry * 1e12);
    square = square && std::abs(entry - std::round(entry)) < 1e-12;
  }
  // Quarter turns keep a tight box tight.
  gp_Trsf turn;
  if (square) {
    key = {};
  } else {
    turn = placement;
    turn.SetTranslationPart({0, 0, 0});
  }
  if (boxesByRotation_.size() > kMostRotationsKept) boxesByRotation_.clear();
  const auto [entry, isNew] = boxesByRotation_.try_emplace(key);
  if (isNew || entry->second.IsVoid()) entry->second = tightBox(square ? shape_ : shape_.Moved(turn));
  return entry->second.Transformed(square ? placement : translation(placement.TranslationPart()));
}

double Part::tolerance() const { return BRep_Tool::MaxTolerance(shape_, TopAbs_VERTEX); }

const std::optional<Error>& Part::fault() const {
  if (examined_) return fault_;
  fault_ = faultOf(*this);
  examined_ = true;
  for (FaceFacts& facts : facts_) facts.valid = facts.valid || !fault_;
  return fault_;
}

}  // namespace trammel
