#include "geometry/body.hpp"

#include <algorithm>
#include <format>

#include <BRepBuilderAPI_Transform.hxx>
#include <TopoDS.hxx>

#include "geometry/naming.hpp"

namespace trammel {
namespace {

Body rebuilt(const Body& body, const gp_Trsf& transform) {
  BRepBuilderAPI_Transform copy(body.part->shape(), transform * body.location.Transformation(), true);
  Naming naming;
  for (int face = 0; face < body.part->faceCount(); ++face) {
    naming.add(copy.ModifiedShape(body.part->face(face)), body.label(face));
  }
  return body.reshaped(naming.finish(copy.Shape(), ""));
}

}  // namespace

void FaceLabel::merge(const FaceLabel& other) {
  for (const FaceName& name : other.names) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }
  if (thread.empty()) thread = other.thread;
  threadLength = std::max(threadLength, other.threadLength);
  if (fit.empty()) fit = other.fit;
}

Labels::Labels(std::vector<FaceLabel> faces) : faces_(std::move(faces)) {
  std::string all;
  for (const FaceLabel& label : faces_) {
    for (const FaceName& name : label.names) all += name.text() + ' ';
    all += label.thread + '|' + (label.threadLength > 0 ? show(label.threadLength) : "") + label.fit + '\n';
  }
  // Two hashes, since size_t has only 32 bits in WebAssembly.
  hash_ = uint64_t{std::hash<std::string>{}(all)} * 0x9E3779B97F4A7C15U + std::hash<std::string>{}(all + "#");
}

TopoDS_Face Body::face(int index) const { return TopoDS::Face(part->face(index).Moved(location)); }

TopoDS_Edge Body::edge(int index) const { return TopoDS::Edge(part->edges()[index].shape.Moved(location)); }

Shapes Body::faces(const std::vector<int>& indices) const {
  Shapes shapes;
  for (const int index : indices) shapes.push_back(face(index));
  return shapes;
}

std::string Body::nameOf(int face) const { return withoutScopeMarks(label(face).names[0].text()); }

std::vector<int> Body::facesNamed(const FaceName& pattern) const {
  std::vector<int> found;
  for (int face = 0; face < part->faceCount(); ++face) {
    if (std::ranges::any_of(label(face).names, [&](const FaceName& each) { return pattern.covers(each); })) {
      found.push_back(face);
    }
  }
  return found;
}

Body Body::moved(const gp_Trsf& transform) const {
  if (transform.Form() == gp_Identity) return *this;
  if (transform.IsNegative()) return rebuilt(*this, transform);
  Body instance = *this;
  instance.location = transform * location.Transformation();
  return instance;
}

Body Body::detached() const { return rebuilt(*this, {}); }

Body Body::relabelled(const std::function<void(int face, FaceLabel&)>& change) const {
  std::vector<FaceLabel> changed = labels->faces();
  for (size_t face = 0; face < changed.size(); ++face) change(static_cast<int>(face), changed[face]);
  Body body = *this;
  body.labels = std::make_shared<const Labels>(std::move(changed));
  return body;
}

Body Body::renamedFaces(const std::function<void(FaceName&)>& change) const {
  return relabelled([&](int /*face*/, FaceLabel& label) { std::ranges::for_each(label.names, change); });
}

Body Body::reshaped(const Body& geometry) const {
  return {name, geometry.part, geometry.labels, geometry.location, appearance};
}

std::string Body::fingerprint() const {
  return std::format("{}\n{} {} {}\n{}\n{}\n{}\n{} {}\n", name, part->id(), labels->hash(), appearance.density,
                     appearance.material, appearance.colour, appearance.partName, appearance.item,
                     appearance.itemDepth) +
         fingerprintOf(location.Transformation());
}

std::string fingerprintOf(const gp_Trsf& transform) {
  std::array<double, 12> entries{};
  for (int at = 0; at < 12; ++at) entries.at(at) = std::round(transform.Value(at / 4 + 1, at % 4 + 1) * 1e11) + 0.0;
  return {reinterpret_cast<const char*>(entries.data()), sizeof entries};
}

}  // namespace trammel
