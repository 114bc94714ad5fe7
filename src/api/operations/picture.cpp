// What an edit changed, and shaded pictures.
#include <algorithm>
#include <format>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "api/operations/operations.hpp"
#include "document/error.hpp"
#include "document/text.hpp"
#include "picture/account.hpp"
#include "picture/difference.hpp"
#include "picture/shade.hpp"

namespace trammel {
namespace {

constexpr int kUsualSide = 1024;
constexpr int kLeastSide = 64;
constexpr int kMostSide = 1600;
constexpr double kMeshTolerance = 0.1;

/// Otherwise a failed step would pass for an edit that took the later steps away.
std::string caveatOf(const Build& build, const std::string& which) {
  const Json& steps = build.report["steps"];
  if (build.report.contains("error")) return "\n" + which + " does not build.";
  if (steps.empty() || steps.back()["ok"] == true) return "";
  return std::format("\n{} is as it stands before its failed step {}.", which, steps.back()["id"].get<std::string>());
}

std::vector<Body> chosenBodies(const Build& build, const Json& fields) {
  std::vector<Body> bodies = build.model.bodies();
  if (fields.contains("body")) {
    const std::string path = fields["body"];
    std::erase_if(bodies, [&](const Body& body) { return !pathCovers(path, body.name); });
  }
  return bodies;
}

struct Edit {
  std::vector<Body> pieces{};
  Json account{};
};

Edit editOf(Kernel& kernel, const Request& request, const Build& later) {
  const Build earlier = kernel.built(request, request.fields.at("other"));
  const std::vector<Body> bodies = chosenBodies(later, request.fields);
  const std::vector<Change> changes = changesBetween(chosenBodies(earlier, request.fields), bodies, stagesOf(request));
  Json account = accountOf(changes, bodies.size());
  account["text"].get_ref<std::string&>() += caveatOf(earlier, "The earlier design") + caveatOf(later, "The design");
  return {colouredPieces(changes), account};
}

Reply difference(Kernel& kernel, const Request& request) {
  Edit edit = editOf(kernel, request, kernel.built(request));
  Reply reply{std::move(edit.account)};
  if (!request.fields.contains("mesh")) return reply;
  // The figures stand even where a sliver cannot be meshed.
  if (const auto error = refusalOf([&] { kernel.scene(request, edit.pieces, reply); })) {
    reply.result.erase("scene");
    reply.result["text"].get_ref<std::string&>() += std::string("\nIt cannot be shown in colour: ") + error->what();
  }
  return reply;
}

gp_Dir eyeOf(const Json& from) {
  const std::map<std::string, gp_Dir> views = {{"front", {0, -1, 0}},    {"back", {0, 1, 0}}, {"left", {-1, 0, 0}},
                                               {"right", {1, 0, 0}},     {"top", {0, 0, 1}},  {"bottom", {0, 0, -1}},
                                               {"isometric", {1, -1, 1}}};
  if (from.is_string() && views.contains(lower(from.get<std::string>())))
    return views.at(lower(from.get<std::string>()));
  if (from.is_array() && from.size() == 3 && std::ranges::all_of(from, &Json::is_number)) {
    const gp_XYZ direction(from[0].get<double>(), from[1].get<double>(), from[2].get<double>());
    if (direction.Modulus() > 1e-9) return direction;
  }
  throw Error("bad_value", "There is no view from " + quote(from),
              "Give front, back, left, right, top, bottom, isometric, or a direction such as [-1, 1, 0.5].");
}

Error nothingToShow(const Build& build, const Json& fields) {
  std::vector<std::string> names;
  for (const Body& body : build.model.bodies()) names.push_back(body.name);
  if (names.empty()) return {"nothing_built", "There is no body to show", "Add a step that makes a solid."};
  return {"unknown_body", "There is no body " + quote(fields["body"]), suggest(fields.value("body", ""), names)};
}

Reply shadeDesign(Kernel& kernel, const Request& request) {
  const Json& fields = request.fields;
  const gp_Dir toEye = eyeOf(fields.value("from", Json("isometric")));
  const Build build = kernel.built(request);
  const std::vector<Body> bodies = chosenBodies(build, fields);
  const Edit edit = fields.contains("other") ? editOf(kernel, request, build) : Edit{};
  if (bodies.empty() && edit.pieces.empty()) throw nothingToShow(build, fields);
  const Stages stages = stagesOf(request);
  const MeshOf meshOf = [&](const Part& part) -> const Mesh& {
    const auto make = [&] {
      stages.enter("mesh");
      return tessellate(part.shape(), kMeshTolerance);
    };
    return kernel.meshes.findOrMake(std::format("shade {}", part.id()), make, &Mesh::triangleCount);
  };
  const double side = std::clamp<double>(fields.value("size", double{kUsualSide}), kLeastSide, kMostSide);
  Shading picture = shade(bodies, edit.pieces, toEye, static_cast<int>(side), meshOf);
  kernel.meshes.trim();

  std::string text = "Shaded and without perspective, seen from the direction " + show(gp_Pnt(toEye.XYZ())) + ".";
  if (!edit.pieces.empty()) text += " Added material is green and removed material red, paler where it is hidden.";
  text += fields.contains("other") ? "\n" + edit.account["text"].get<std::string>() : caveatOf(build, "The design");
  return {{{"width", picture.width},
           {"height", picture.height},
           {"right", toJson(picture.right.XYZ())},
           {"up", toJson(picture.up.XYZ())},
           {"text", text}},
          std::move(picture.pixels)};
}

}  // namespace

Operations pictureOperations() { return {{"difference", difference}, {"shade", shadeDesign}}; }

}  // namespace trammel
