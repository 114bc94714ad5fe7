#pragma once

#include <string>
#include <vector>

#include "geometry/body.hpp"

namespace trammel {

enum class Entity { Face, Edge };

/// Some of a body's faces or edges.
struct Selection {
  Body body;
  Entity entity;
  std::vector<int> items;

  TopoDS_Shape shape(int item) const {
    return entity == Entity::Face ? TopoDS_Shape(body.face(item)) : body.edge(item);
  }
  Shapes shapes() const;
  /// "4 edges from (…) to (…)".
  std::string text() const;
};

/// May be empty.
Selection select(const Body& body, const Selector& selector, Entity entity);

/// How the faces meet at an edge, seen from outside.
enum class Corner { Convex, Concave, Smooth };
Corner cornerAt(const Part& part, int edge);

/// The body's face names and kinds of geometry, for when a selector matches nothing.
std::string whatIsThere(const Body& body, Entity entity);
/// One face or edge: its kind, size and place.
std::string describe(const Body& body, Entity entity, int item);

}  // namespace trammel
