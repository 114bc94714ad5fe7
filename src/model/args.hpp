#pragma once

#include <map>
#include <string>
#include <vector>

#include "geometry/select.hpp"

namespace trammel {

/// Everything of the model that a step or a check reads.
struct Inputs {
  std::map<std::string, Body> bodies;
  std::map<std::string, std::vector<Body>> assets;
};

/// A resolved argument, or an object or list of them. It has been checked against its declared type.
class Args {
 public:
  Args(const Json& value, const Inputs& inputs) : value_(&value), inputs_(&inputs) {}

  /// False for an argument that was left out, and for `false`.
  explicit operator bool() const { return !value_->is_null() && *value_ != false; }
  Args operator[](const char* field) const;
  std::vector<Args> items() const;
  const Json& json() const { return *value_; }
  bool is(std::string_view choice) const { return value_->is_string() && text() == choice; }

  double number() const { return value_->get<double>(); }
  double numberOr(double otherwise) const { return value_->is_number() ? number() : otherwise; }
  double number(size_t item) const { return value_->at(item).get<double>(); }
  int count() const { return value_->get<int>(); }
  const std::string& text() const { return value_->get_ref<const std::string&>(); }
  gp_Pnt point() const { return {number(0), number(1), number(2)}; }
  gp_Vec vector() const { return point().XYZ(); }
  gp_Pnt2d uv() const { return {number(0), number(1)}; }
  gp_Ax1 axis() const;
  gp_Dir direction() const { return axis().Direction(); }
  Frame plane() const;

  const Body& body() const { return inputs_->bodies.at(text()); }
  /// Of a `Bodies` argument, or a list of them.
  std::vector<Body> bodies() const;
  const std::vector<Body>& asset() const { return inputs_->assets.at(text()); }

  /// What the selector matches, for each body in which it matches anything. Matching nothing is an error.
  std::vector<Selection> selections() const;
  /// The same, where it must all be in one body.
  Selection selection() const;
  Shapes shapes() const;

  /// Refuses unless exactly one of these fields is given, and returns its name.
  std::string oneOf(const std::vector<std::string>& fields) const;
  void atMostOneOf(const std::vector<std::string>& fields) const;

 private:
  const Json* value_;
  const Inputs* inputs_;
};

/// The plane that all the faces lie in.
Frame planeOf(const Selection& faces);
/// The axis that all the faces or edges share.
gp_Ax1 axisOf(const Selection& round);

}  // namespace trammel
