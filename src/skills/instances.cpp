#include "skills/instances.hpp"

#include <algorithm>

#include "geometry/holes.hpp"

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
    std::vector<Hole> holes = holesOf(faces.body);
    std::erase_if(holes, [&](const Hole& hole) {
      return std::ranges::find_first_of(hole.faces, faces.items) == hole.faces.end();
    });
    // In the order of the copies that made them, so that instance 3 sits in hole 3.
    std::ranges::stable_sort(holes, {}, [&](const Hole& hole) {
      const std::string& path = faces.body.label(hole.faces[0]).names[0].path;
      return std::pair(path.size(), path);
    });
    for (const Hole& hole : holes) {
      gp_Ax1 mouth = mouthOf(faces.body, hole);
      // Where a counterbore is not selected too, the place is its seat.
      const bool high = mouth.Direction().Dot(hole.axis.Direction()) > 0;
      const bool countersunk = std::ranges::any_of(faces.body.part->neighboursOf(hole.faces[0]), [&](int face) {
        return geometryOf(faces.body.face(face)) == "cone" &&
               (distanceAlong(hole.axis, areaOf(faces.body.face(face)).centre) > (hole.low + hole.high) / 2) == high;
      });
      if (!countersunk) mouth.SetLocation(along(hole.axis, high ? hole.high : hole.low));
      mouths.push_back(mouth);
    }
  }
  if (mouths.empty())
    throw Error("selector_empty", "The faces are not the walls of holes",
                "Select a hole step's wall, as in bolts.wall.");
  return mouths;
}

Arguments placementArguments() {
  return {optional("at", xyz(), "Where its origin goes"), optional("axis", direction(), "Where its Z points"),
          optional("angle", number(), "A turn about its own Z")};
}

Arguments motionArguments() {
  return {optional("rotate", object({optional("axis", axis(), "", "Z"), required("angle", number())}),
                   "First; a world axis passes through the origin"),
          optional("by", xyz())};
}

gp_Trsf motionOf(const Args& args) {
  const gp_Trsf turn =
      args["rotate"] ? rotation(args["rotate"]["axis"].axis(), args["rotate"]["angle"].number()) : gp_Trsf();
  return args["by"] ? translation(args["by"].vector()) * turn : turn;
}

}  // namespace trammel
