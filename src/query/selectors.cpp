// A program's chosen faces and edges, written as a selector.
#include <numeric>

#include "document/limits.hpp"
#include "geometry/naming.hpp"
#include "geometry/select.hpp"
#include "query/session.hpp"

namespace trammel::query {
namespace {

constexpr int kAbsent = -1;
/// An edge that is no corner, such as a cylinder's seam.
constexpr int kSeam = -2;

Entity entityOf(const Question& question) { return question["edges"] == true ? Entity::Edge : Entity::Face; }

/// Each shape's index in the body. One from an earlier state of the body counts if it is still as it was.
Json locate(const Question& question) {
  const Body& body = question.body();
  const bool edges = entityOf(question) == Entity::Edge;
  const TopAbs_ShapeEnum type = edges ? TopAbs_EDGE : TopAbs_FACE;
  const int count = edges ? static_cast<int>(body.part->edges().size()) : body.part->faceCount();
  TopTools_IndexedMapOfShape own;
  for (int item = 0; item < count; ++item) own.Add(Selection{body, entityOf(question)}.shape(item));
  TopExp::MapShapes(body.shape(), type, own);
  const auto massOf = edges ? lengthOf : areaOf;
  std::vector<Mass> masses;
  Json found = Json::array();
  for (const TopoDS_Shape& shape : question.shapes("shapes", type)) {
    int item = own.FindIndex(shape) - 1;
    if (item == kAbsent) {
      while (std::cmp_less(masses.size(), own.Extent()))
        masses.push_back(massOf(own(static_cast<int>(masses.size()) + 1)));
      const Mass wanted = massOf(shape);
      const auto same = std::ranges::find_if(masses, [&](const Mass& each) {
        return std::abs(each.amount - wanted.amount) < 1e-6 * wanted.amount && each.centre.IsEqual(wanted.centre, 1e-6);
      });
      if (same != masses.end()) item = static_cast<int>(same - masses.begin());
    }
    found.push_back(item >= count ? kSeam : item);
  }
  return found;
}

/// Gathers terms that each match some of the wanted items and no other.
class Cover {
 public:
  Cover(const Body& body, Entity entity, std::set<int> wanted)
      : body_(body), entity_(entity), wanted_(std::move(wanted)), left_(wanted_) {}

  /// Takes the term if it matches at least so many of those that are left.
  void offer(const std::string& term, size_t least) {
    if (left_.size() < least || term.size() > kLongestExpression) return;
    const std::vector<int> matched = select(body_, parseSelector(term), entity_).items;
    if (!std::ranges::includes(wanted_, matched)) return;
    if (std::cmp_less(std::ranges::count_if(matched, [&](int item) { return left_.contains(item); }), least)) return;
    for (const int item : matched) left_.erase(item);
    text_ += (text_.empty() ? "" : " or ") + term;
  }

  const std::set<int>& left() const { return left_; }
  const std::string& text() const { return text_; }

 private:
  const Body& body_;
  Entity entity_;
  std::set<int> wanted_;
  std::set<int> left_;
  std::string text_;
};

std::string roleOf(const Body& body, int face) {
  const FaceName& name = body.label(face).names[0];
  return FaceName{withoutIndices(name.path), name.role}.text();
}

/// Terms that may take in many edges at once.
void offerGroups(Cover& cover, const Body& body, const std::vector<std::string>& names) {
  for (const char* along : {"|X", "|Y", "|Z"}) cover.offer(along, 2);
  std::set<std::string> offered;
  for (const int edge : std::set(cover.left())) {
    if (!cover.left().contains(edge)) continue;
    const auto [first, second] = body.part->edges()[edge].faces;
    const std::string between = roleOf(body, first) + " and " + roleOf(body, second);
    for (const std::string& term : {"outer(" + names[first] + ")", "outer(" + names[second] + ")", between,
                                    between + " and convex", between + " and concave"}) {
      if (offered.insert(term).second) cover.offer(term, 2);
    }
  }
}

std::string selectorOf(const Body& body, Entity entity, const std::set<int>& items, bool byName) {
  const bool edges = entity == Entity::Edge;
  const std::vector<std::string> names = uniqueFaceNames(body);
  Cover cover(body, entity, items);
  if (edges) offerGroups(cover, body, names);
  for (const int item : std::set(cover.left())) {
    if (byName && cover.left().contains(item)) cover.offer(edges ? uniqueEdgeName(body, names, item) : names[item], 1);
  }
  std::string text = cover.text();
  if (cover.left().empty()) return text;
  // Where names do not tell them apart, their order in the body does.
  std::vector<int> all(edges ? body.part->edges().size() : body.part->faceCount());
  std::iota(all.begin(), all.end(), 0);
  all = inPieceOrder(*body.part, all, edges);
  for (const int item : cover.left())
    text += std::format("{}piece({},{})", text.empty() ? "" : " or ", body.name,
                        std::ranges::find(all, item) - all.begin());
  return text;
}

Json selector(const Question& question) {
  const Body& body = question.body();
  const Entity entity = entityOf(question);
  const std::set<int> items = question["items"];
  const size_t count = entity == Entity::Edge ? body.part->edges().size() : body.part->faceCount();
  if (items.empty() || *items.begin() < 0 || std::cmp_greater_equal(*items.rbegin(), count))
    throw Error("selector_empty", "Nothing of the body is selected", "Check the selector.");
  if (items.size() == count) return body.name;
  const std::string named = selectorOf(body, entity, items, true);
  return named.size() <= kLongestExpression ? named : selectorOf(body, entity, items, false);
}

/// Of each edge's two faces, the one that comes first in the body.
Json firstFaces(const Question& question) {
  const auto& edges = question.body().part->edges();
  Json faces = Json::array();
  for (const Json& item : question["items"]) {
    if (item.get<size_t>() < edges.size()) faces.push_back(std::ranges::min(edges[item.get<size_t>()].faces));
  }
  return faces;
}

}  // namespace

Answers selectorAnswers() { return {{"locate", locate}, {"selector", selector}, {"firstFaces", firstFaces}}; }

}  // namespace trammel::query
