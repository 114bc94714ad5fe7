// Precompiled: the third-party headers that most of our files include.
#include <algorithm>
#include <format>
#include <functional>
#include <map>
#include <memory>
#include <numbers>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepBuilderAPI_MakeShape.hxx>
#include <BRep_Builder.hxx>
#include <BRep_Tool.hxx>
#include <Bnd_Box.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_IndexedMapOfShape.hxx>
#include <TopoDS.hxx>
#include <gp_Pln.hxx>
#include <nlohmann/json.hpp>

// Instantiated here once, instead of in every file.
inline std::string precompiledTemplates(const std::string& text) {
  nlohmann::ordered_json value = {{"a", 1.0}, {"b", text}, {"c", {1, true}}};
  value["d"].push_back(value.at("a").get<double>());
  return std::format("{} {}", value.dump() + value.value("b", text), 1.0);
}
