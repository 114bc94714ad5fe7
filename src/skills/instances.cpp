#include "skills/instances.hpp"

#include <algorithm>

#include "features/features.hpp"

namespace trammel {
namespace {

using namespace type;

/// `old[2]/ring` under the source `old` becomes `path[2]/ring`, and `hole` from elsewhere `path/hole`.
std::string rerooted(const std::string& old, const std::string& source, const std::string& path) {
  if (!pathCovers(source, old)) return path + "/" + withoutScopeMarks(old);
  if (old.starts_with(source)) return path + old.substr(source.size());
  size_t end = 0;
  for (auto levels = std::ranges::count(source, '/') + 1; levels > 0 && end != std::string::npos; --levels)
    end = old.find('/', end + 1);
  std::string indices;
  for (size_t open = old.find('['); open < std::min(end, old.size()); open = old.find('[', open + 1))
    indices += old.substr(open, old.find(']', open) + 1 - open);
  return path + indices + (end == std::string::npos ? "" : old.substr(end));
}

/// Where its bore starts, pointing out, which under a counterbore is on the seat. A counterbore selected alone is a
/// hole of its own.
std::optional<gp_Ax1> mouthOf(const features::Hole& hole, const Selection& faces) {
  const auto hasWall = [&](const features::Faces& some) {
    return std::ranges::any_of(some, [&](int face) {
      return std::ranges::find(faces.items, face) != faces.items.end() && !planeOf(faces.body.face(face));
    });
  };
  const gp_Dir out = -hole.axis.Direction();
  std::array<double, 2> seats{};
  for (const features::Widening& recess : hole.widenings) {
    if (recess.degrees > 0) continue;
    if (hasWall(recess.faces) && !hasWall(hole.walls)) {
      return recess.atFarEnd ? gp_Ax1(along(hole.axis, hole.depth - seats[1]), -out)
                             : gp_Ax1(along(hole.axis, seats[0]), out);
    }
    seats[recess.atFarEnd ? 1 : 0] = recess.depth;
  }
  return hasWall(hole.walls) ? std::optional(gp_Ax1(along(hole.axis, seats[0]), out)) : std::nullopt;
}

}  // namespace

std::vector<Body> instancesOf(const Args& source, const std::string& path, const gp_Trsf& transform) {
  const std::string& from = source["path"].text();
  std::vector<Body> instances;
  std::map<const Part*, Body> images;
  for (const Body& body : source.bodies()) {
    Body instance = body;
    if (transform.IsNegative()) {
      // A reflection is a new part, which the images of one part's instances share.
      gp_Trsf flip;
      flip.SetMirror(gp_Ax2({0, 0, 0}, {1, 0, 0}));
      instance.location = {};
      if (!images.contains(body.part.get())) images.emplace(body.part.get(), instance.moved(flip));
      instance.part = images.at(body.part.get()).part;
      instance = instance.moved(transform * body.location.Transformation() * flip);
    } else {
      instance = body.moved(transform);
    }
    instance = instance.renamedFaces([&](FaceName& name) { name.path = rerooted(name.path, from, path); });
    instance.name = rerooted(body.name, from, path);
    instances.push_back(std::move(instance));
  }
  return instances;
}

std::vector<gp_Ax1> mouthsOf(const Args& walls) {
  std::vector<gp_Ax1> mouths;
  for (const Selection& faces : walls.selections()) {
    std::vector<features::Hole> holes = features::holesOf(faces.body);
    // In the order of the copies that made them, so that instance 3 sits in hole 3.
    std::ranges::stable_sort(holes, {}, [&](const features::Hole& hole) {
      const std::string& path = faces.body.label(hole.walls[0]).names[0].path;
      return std::pair(path.size(), path);
    });
    for (const features::Hole& hole : holes) {
      if (const auto mouth = mouthOf(hole, faces)) mouths.push_back(*mouth);
    }
  }
  if (mouths.empty())
    throw Error("selector_empty", "The faces are not the walls of holes",
                "Select a hole step's wall, as in bolts.wall.");
  return mouths;
}

Arguments motionArguments() {
  return {optional("rotate", object({optional("axis", axis(), "", "Z"), required("angle", angle())}),
                   "First; a world axis passes through the origin"),
          optional("by", xyz())};
}

gp_Trsf motionOf(const Args& args) {
  const gp_Trsf turn =
      args["rotate"] ? rotation(args["rotate"]["axis"].axis(), args["rotate"]["angle"].number()) : gp_Trsf();
  return args["by"] ? translation(args["by"].vector()) * turn : turn;
}

}  // namespace trammel
