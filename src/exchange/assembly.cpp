#include "exchange/assembly.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <BRepBuilderAPI_Transform.hxx>
#include <TopTools_IndexedMapOfOrientedShape.hxx>

#include "document/error.hpp"

namespace trammel {
namespace {

Assembly::Node& addNode(Assembly::Node& root, std::string_view path) {
  Assembly::Node* group = &root;
  for (size_t slash = 0; (slash = path.find('/')) != std::string_view::npos; path.remove_prefix(slash + 1)) {
    const std::string name(path.substr(0, slash));
    auto& siblings = group->children;
    const auto found = std::find_if(siblings.rbegin(), siblings.rend(),
                                    [&](const Assembly::Node& node) { return !node.product && node.name == name; });
    group = found != siblings.rend() ? &*found : &siblings.emplace_back(name);
  }
  return group->children.emplace_back(std::string(path));
}

}  // namespace

Assembly::Assembly(const std::vector<Placed>& bodies) {
  if (bodies.empty()) throw Error("nothing_to_export", "There is no body to export.", "Add a step that makes a solid.");
  TopTools_IndexedMapOfOrientedShape known;
  std::map<std::tuple<size_t, std::string, std::string>, size_t> numbers;
  for (const Placed& body : bodies) {
    Node& node = addNode(root, body.name);
    node.placement = body.placement * body.part.Location().Transformation();
    TopoDS_Shape shape = body.part.Located({});
    if (std::abs(node.placement.ScaleFactor() - 1) > TopLoc_Location::ScalePrec()) {
      shape = BRepBuilderAPI_Transform(shape, node.placement, true);
      node.placement = {};
    }
    const size_t number = known.Add(shape) - 1;
    if (number == shapes.size()) shapes.push_back(shape);
    const auto [entry, isNew] = numbers.try_emplace({number, body.colour, body.partName}, products.size());
    if (isNew) products.push_back({body.partName.empty() ? node.name : body.partName, number, body.colour});
    node.product = entry->second;
  }
}

}  // namespace trammel
