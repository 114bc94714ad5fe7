#include "geometry/naming.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace trammel {
namespace {

/// Blends of blends would otherwise double their names' length with each step.
constexpr size_t kLongestDetail = 160;

std::string pieceName(const std::string& selector, const std::vector<int>& ordered, int item) {
  return "piece(" + selector + ", " + std::to_string(std::ranges::find(ordered, item) - ordered.begin()) + ")";
}

/// Tells a face from others of its name, by a neighbour that only it has or else by its place.
std::string qualifiedName(const Body& body, int face, const std::vector<int>& namesakes) {
  const std::string name = body.label(face).names[0].text();
  std::set<std::string> candidates;
  for (const int neighbour : body.part->neighboursOf(face)) candidates.insert(body.label(neighbour).names[0].text());
  for (const int other : namesakes) {
    if (other == face) continue;
    for (const int neighbour : body.part->neighboursOf(other)) {
      for (const FaceName& each : body.label(neighbour).names) candidates.erase(each.text());
    }
  }
  if (!candidates.empty()) return "faces(" + name + " and touching(" + *candidates.begin() + "))";
  return "faces(" + pieceName(name, inPieceOrder(*body.part, namesakes, false), face) + ")";
}

}  // namespace

History historyOf(BRepBuilderAPI_MakeShape& operation) {
  return [&operation](const TopoDS_Shape& shape) {
    const Shapes images = shapesOf(operation.Modified(shape));
    return images.empty() ? Shapes{shape} : images;
  };
}

History historyOf(const Handle(BRepTools_History) & history) {
  return [history](const TopoDS_Shape& shape) {
    const Shapes images = shapesOf(history->Modified(shape));
    return images.empty() ? Shapes{shape} : images;
  };
}

void Naming::add(const TopoDS_Shape& face, const FaceLabel& label) {
  if (FaceLabel* known = labels_.ChangeSeek(face)) {
    known->merge(label);
  } else {
    labels_.Bind(face, label);
  }
}

void Naming::name(const TopoDS_Shape& faces, const FaceName& name) {
  for (const TopoDS_Shape& face : subShapes(faces, TopAbs_FACE)) add(face, {{name}});
}

void Naming::carry(const Body& body, const History& history) {
  for (int face = 0; face < body.part->faceCount(); ++face) {
    for (const TopoDS_Shape& image : history(body.face(face))) add(image, body.label(face));
  }
}

Body Naming::finish(const TopoDS_Shape& shape, const std::string& step) const {
  auto part = std::make_shared<const Part>(shape);
  std::vector<FaceLabel> labels;
  for (int face = 0; face < part->faceCount(); ++face) {
    const FaceLabel* label = labels_.Seek(part->face(face));
    labels.push_back(label != nullptr ? *label : FaceLabel{{{step, "other"}}});
  }
  return {step, std::move(part), std::make_shared<const Labels>(std::move(labels))};
}

std::string detailFrom(const Body& body, const std::vector<int>& parents) {
  std::set<std::string> names;
  for (const int parent : parents) {
    FaceName name = body.label(parent).names[0];
    if (name.detail.size() > kLongestDetail) name.detail.clear();
    names.insert(withoutScopeMarks(name.text()));
  }
  std::string detail;
  for (const std::string& name : names) detail += (detail.empty() ? "" : ",") + name;
  return detail;
}

std::vector<std::string> uniqueFaceNames(const Body& body) {
  std::map<std::string, std::vector<int>> bearers;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    for (const FaceName& name : body.label(face).names) bearers[name.text()].push_back(face);
  }
  std::vector<std::string> unique;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    const std::string name = body.label(face).names[0].text();
    unique.push_back(bearers[name].size() == 1 ? name : qualifiedName(body, face, bearers[name]));
  }
  return unique;
}

std::string uniqueEdgeName(const Body& body, const std::vector<std::string>& faceNames, int edge) {
  const auto [first, second] = body.part->edges()[edge].faces;
  std::vector<int> shared;
  std::ranges::set_intersection(body.part->edgesOf(first), body.part->edgesOf(second), std::back_inserter(shared));
  const std::string both = faceNames[first] + " and " + faceNames[second];
  return shared.size() == 1 ? both : pieceName(both, inPieceOrder(*body.part, shared, true), edge);
}

std::vector<std::string> faceNameSummary(const Body& body, const std::string& step) {
  std::map<std::string, std::set<int>> bearers;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    for (const FaceName& name : body.label(face).names) {
      if (!step.empty() && !pathCovers(step, name.path)) continue;
      bearers[withoutScopeMarks(withoutIndices(name.path)) + "." + name.role].insert(face);
    }
  }
  std::vector<std::string> summary;
  summary.reserve(bearers.size());
  for (const auto& [name, faces] : bearers) {
    summary.push_back(name + (faces.size() > 1 ? " ×" + std::to_string(faces.size()) : ""));
  }
  return summary;
}

std::vector<int> inPieceOrder(const Part& part, std::vector<int> items, bool edges) {
  std::map<int, std::array<int64_t, 3>> places;
  for (const int item : items) {
    const gp_XYZ centre = (edges ? lengthOf(part.edges()[item].shape) : part.faceArea(item)).centre.XYZ() * 1e3;
    places[item] = {std::llround(centre.X()), std::llround(centre.Y()), std::llround(centre.Z())};
  }
  std::ranges::stable_sort(items, {}, [&](int item) { return places[item]; });
  return items;
}

}  // namespace trammel
