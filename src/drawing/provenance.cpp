#include "drawing/provenance.hpp"

#include <algorithm>
#include <utility>

#include "document/uses.hpp"

namespace trammel::drawing {
namespace {

void addOnce(std::vector<std::string>& list, const std::string& item) {
  if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

const Json* entryWithId(const Json& list, const std::string& id) {
  const auto found =
      std::ranges::find_if(list, [&](const Json& entry) { return entry.contains("id") && entry["id"] == id; });
  return found == list.end() ? nullptr : &*found;
}

void addParameters(const tree::Value& written, const tree::Design& design, std::vector<std::string>& names) {
  for (const std::string& name : tree::namesUsedIn(written)) {
    if (design.written()["parameters"][name]) addOnce(names, name);
  }
}

bool isAmong(const std::string& key, std::initializer_list<std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

/// Finds the arguments that have one of a dimension's values, and are of the kind that could give it.
struct Search {
  const Dimension& dimension;
  const tree::Design& design;
  const Json& step;
  Provenance& found;

  bool isLinear() const { return dimension.spans.size() == 1; }

  bool couldGive(const std::string& key) const {
    if (key == "expect" || (key == "pitch" && dimension.role == Dimension::Role::FromDatum)) return false;
    if (isLinear()) return !isAmong(key, {"radius", "diameter", "circle", "count"});
    // A turned diameter comes from a point of its profile.
    return (!dimension.spans.empty() && step["skill"] == "revolve") ||
           !isAmong(key,
                    {"at", "center", "path", "through", "to", "from", "offset", "min", "max", "size", "rect", "pitch"});
  }

  /// Whether this one of a point's two or three numbers runs along the dimension.
  bool runsAlong(int index, size_t count) const {
    if (!isLinear()) return true;
    const Span& span = dimension.spans[0];
    if (count == 3) return index == span.axis;
    const Json plane = step["resolved"].value("plane", Json());
    if (plane.is_string() && plane.get<std::string>().size() == 2)
      return plane.get<std::string>()[index] == letterOf(span.axis)[0];
    const int normal = span.ends[1].seenAlong;
    return span.axis == 1 ? normal == kNoAxis || index == (normal == 0 ? 0 : 1) : index == span.axis / 2;
  }

  /// `key` is the declared name of the argument that the value is, or is in.
  void walk(const tree::Value& written, const Json& resolved, const std::string& path, const std::string& key) const {
    if (resolved.is_number()) {
      const auto matches = [&](double value) {
        return value != 0 && std::abs(std::abs(value) - std::abs(resolved.get<double>())) < 1e-3;
      };
      const bool isAngle = written.type != nullptr && written.type->unit == "deg";
      if ((isAngle && isLinear()) || !couldGive(key) || std::ranges::none_of(dimension.values, matches)) return;
      addOnce(found.arguments, path + " = " + written.quoted());
      addParameters(written, design, found.parameters);
    } else if (written.isObject() && resolved.is_object()) {
      for (const tree::Value& field : written.items) {
        const std::string& inner = field.argument != nullptr ? field.argument->name : field.key;
        if (resolved.contains(inner)) walk(field, resolved[inner], path + "." + field.key, inner);
      }
    } else if (const size_t count = written.items.size(); resolved.is_array() && count == resolved.size()) {
      const bool isPoint = (count == 2 || count == 3) && resolved[0].is_number();
      for (int at = 0; std::cmp_less(at, count); ++at) {
        if (!isPoint || runsAlong(at, count))
          walk(written.items[at], resolved[at], path + "[" + std::to_string(at) + "]", key);
      }
    }
  }
};

}  // namespace

Provenance provenanceOf(const Dimension& dimension, const Body& body, const tree::Design& design, const Json& report) {
  Provenance found;
  for (const int face : dimension.faces) {
    for (const FaceName& name : body.label(face).names) {
      const std::string path = withoutIndices(name.path);
      addOnce(found.steps, path.substr(0, path.find('/')));
    }
  }
  std::vector<std::string> read;
  for (const std::string& id : found.steps) {
    const auto step = std::ranges::find(design.steps(), id, &tree::Step::id);
    const Json* ran = entryWithId(report["steps"], id);
    if (step == design.steps().end() || ran == nullptr) continue;
    if (ran->contains("resolved")) Search{dimension, design, *ran, found}.walk(step->args, (*ran)["resolved"], id, "");
    addParameters(step->args, design, read);
  }
  if (found.arguments.empty()) found.parameters = read;
  return found;
}

}  // namespace trammel::drawing
