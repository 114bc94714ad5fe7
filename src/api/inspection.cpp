#include "api/inspection.hpp"

#include "features/features.hpp"
#include "geometry/naming.hpp"
#include "model/resolver.hpp"

namespace trammel {
namespace {

constexpr size_t kMostLines = 60;

class Lines {
 public:
  /// Past the limit a line is only counted, and never worked out.
  void add(const std::function<std::string()>& line) {
    if (++count_ <= kMostLines) text_ += (text_.empty() ? "" : "\n") + line();
  }
  std::string text() const {
    return count_ > kMostLines
               ? text_ + "\n… and " + std::to_string(count_ - kMostLines) + " more; narrow the selection"
               : text_;
  }

 private:
  std::string text_;
  size_t count_ = 0;
};

std::string lineOf(const Body& body) {
  return body.name + ": volume " + show(body.volume()) + ", " + show(body.box()) + ", " +
         countOf(body.part->faceCount(), "face") + (body.mass() > 0 ? ", " + show(body.mass()) + " g" : "");
}

void describeBody(const Body& body, Lines& lines) {
  lines.add([&] { return lineOf(body) + ", centre of mass " + show(body.centre()); });
  lines.add([&] { return "faces: " + listOf(faceNameSummary(body), 80); });
  for (const features::Hole& hole : features::holesOf(body)) {
    lines.add([&] {
      std::string line = std::string(hole.through ? "through" : "blind") + " hole Ø" + show(hole.diameter) + " from " +
                         show(hole.axis.Location()) + " to " + show(along(hole.axis, hole.depth));
      for (const features::Widening& widening : hole.widenings) {
        line += widening.degrees > 0 ? ", countersunk Ø" + show(widening.diameter)
                                     : ", counterbored Ø" + show(widening.diameter) + " for " + show(widening.depth);
        if (widening.atFarEnd) line += " at its far end";
      }
      return line + ": " + body.nameOf(hole.walls[0]);
    });
  }
}

}  // namespace

std::string inspect(const Build& build, const Json& fields) {
  Json given = Json::object();
  for (const char* field : {"body", "faces", "edges"}) {
    if (!fields.value(field, "").empty()) given[field] = fields[field];
  }
  Inputs inputs;
  Scope parameters;
  for (const Json& parameter : build.report["parameters"])
    parameters.declare({{parameter["name"], parameter["value"]}});
  const Json resolved = Resolver(build.model, inputs)
                            .resolve({optional("body", type::bodies()), optional("faces", type::faces()),
                                      optional("edges", type::edges())},
                                     given, parameters);
  const Args args(resolved, inputs);
  Lines lines;
  for (const char* field : {"faces", "edges"}) {
    for (const Selection& selection : args[field] ? args[field].selections() : std::vector<Selection>{}) {
      const std::vector<std::string> names = uniqueFaceNames(selection.body);
      lines.add([&] { return selection.body.name + ": " + selection.text(); });
      for (const int item : selection.items) {
        lines.add([&] {
          return "  " + (selection.entity == Entity::Face ? names[item] : uniqueEdgeName(selection.body, names, item)) +
                 ": " + describe(selection.body, selection.entity, item);
        });
      }
    }
  }
  if (args["faces"] || args["edges"]) return lines.text();
  const std::vector<Body> bodies = args["body"] ? args["body"].bodies() : build.model.bodies();
  if (bodies.empty()) return "There is no body yet.";
  if (bodies.size() == 1) {
    describeBody(bodies[0], lines);
    return lines.text();
  }
  // A pattern's instances are alike, so the first stands for them all.
  std::map<std::string, size_t> instances;
  for (const Body& body : bodies) ++instances[withoutIndices(body.name)];
  for (const Body& body : bodies) {
    const size_t count = args["body"] ? 1 : std::exchange(instances[withoutIndices(body.name)], 0);
    if (count > 0)
      lines.add(
          [&] { return lineOf(body) + (count > 1 ? "; and " + std::to_string(count - 1) + " more like it" : ""); });
  }
  return lines.text();
}

}  // namespace trammel
