#include "model/args.hpp"

#include <algorithm>

#include <gp.hxx>

namespace trammel {

Args Args::operator[](const char* field) const {
  static const Json absent;
  const auto found = value_->find(field);
  return {found == value_->end() ? absent : *found, *inputs_};
}

std::vector<Args> Args::items() const {
  std::vector<Args> all;
  for (const Json& item : *value_) all.emplace_back(item, *inputs_);
  return all;
}

gp_Ax1 Args::axis() const {
  if (value_->is_object()) return {(*this)["at"].point(), (*this)["direction"].vector()};
  gp_XYZ direction;
  direction.SetCoord(text().back() - 'X' + 1, text().front() == '-' ? -1 : 1);
  return {gp::Origin(), direction};
}

Frame Args::plane() const {
  if (value_->is_string()) return Frame::through(gp::Origin(), is("XY") ? gp::DZ() : (is("YZ") ? gp::DX() : -gp::DY()));
  return {(*this)["origin"].point(), (*this)["u"].vector(), (*this)["v"].vector(), (*this)["normal"].vector()};
}

std::vector<Body> Args::bodies() const {
  if (value_->is_string()) return {body()};
  std::vector<Body> all;
  for (const Args& item : value_->is_object() ? (*this)["bodies"].items() : items()) {
    std::ranges::copy(item.bodies(), std::back_inserter(all));
  }
  return all;
}

std::vector<Selection> Args::selections() const {
  const Entity entity = (*this)["edges"] ? Entity::Edge : Entity::Face;
  const std::string& selector = (*this)[entity == Entity::Edge ? "edges" : "faces"].text();
  const Selector parsed = parseSelector(selector);
  const std::vector<Body> candidates = (*this)["in"].bodies();
  std::vector<Selection> found;
  for (const Body& body : candidates) {
    Selection selection = select(body, parsed, entity);
    if (!selection.items.empty()) found.push_back(std::move(selection));
  }
  if (!found.empty()) return found;
  throw Error("selector_empty",
              "No " + std::string(entity == Entity::Edge ? "edge" : "face") + " matches " + quote(selector) + ". " +
                  whatIsThere(candidates[0], entity),
              ">Z and <Z compare centres over the whole body, even after \"and\". Prefer names, or near(x, y, z).");
}

Selection Args::selection() const {
  std::vector<Selection> found = selections();
  if (found.size() == 1) return found[0];
  throw Error("selector_ambiguous",
              "The selector matches in " + std::to_string(found.size()) + " bodies, among them " + found[0].body.name +
                  " and " + found[1].body.name,
              "Name one copy, as in id[0].top.");
}

Shapes Args::shapes() const {
  Shapes all;
  for (const Selection& selection : selections()) std::ranges::copy(selection.shapes(), std::back_inserter(all));
  return all;
}

void Args::atMostOneOf(const std::vector<std::string>& fields) const {
  std::vector<std::string> given;
  std::ranges::copy_if(fields, std::back_inserter(given),
                       [&](const std::string& field) { return bool((*this)[field.c_str()]); });
  if (given.size() > 1)
    throw Error("conflicting_arguments", "These exclude each other: " + listOf(given), "Give only one.");
}

std::string Args::oneOf(const std::vector<std::string>& fields) const {
  atMostOneOf(fields);
  const auto given =
      std::ranges::find_if(fields, [&](const std::string& field) { return bool((*this)[field.c_str()]); });
  if (given == fields.end()) throw Error("missing_argument", "One of these is needed: " + listOf(fields), "Add it.");
  return *given;
}

Frame planeOf(const Selection& faces) {
  std::optional<Frame> shared;
  for (const int face : faces.items) {
    const auto plane = planeOf(faces.body.face(face));
    if (!plane) {
      throw Error("not_planar", faces.body.nameOf(face) + " is not flat: " + describe(faces.body, Entity::Face, face),
                  "Select a flat face, or use a datum plane.");
    }
    if (!shared) shared = plane;
    if (shared->normal.IsEqual(plane->normal, kSameAngle) && std::abs(shared->heightOf(plane->origin)) < kSameLength)
      continue;
    throw Error("not_coplanar",
                "The selector matches " + faces.text() + " that are not in one plane, among them " +
                    faces.body.nameOf(faces.items[0]) + " and " + faces.body.nameOf(face),
                "Narrow it to one plane.");
  }
  return shared.value_or(Frame{});
}

gp_Ax1 axisOf(const Selection& round) {
  std::optional<gp_Ax1> shared;
  for (const int item : round.items) {
    const auto axis = axisOf(round.shape(item));
    if (!axis)
      throw Error("not_round", "This has no axis: " + describe(round.body, round.entity, item), "Select a round face.");
    if (!shared) shared = axis;
    if (shared->IsCoaxial(*axis, kSameAngle, kSameLength)) continue;
    throw Error("not_coaxial", "The selector matches " + round.text() + " with different axes",
                "Name one copy, as in holes[0].wall.");
  }
  return shared.value_or(gp_Ax1{});
}

}  // namespace trammel
