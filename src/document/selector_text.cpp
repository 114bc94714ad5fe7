// A parsed selector back into text.
#include <array>
#include <format>
#include <string>

#include "document/selector.hpp"

namespace trammel {
namespace {

std::string tripleText(const std::array<double, 3>& v) { return std::format("({}, {}, {})", v[0], v[1], v[2]); }

std::string directed(const std::string& along, const std::string& against, const std::array<double, 3>& v) {
  for (size_t axis = 0; axis < 3; ++axis) {
    if (v.at((axis + 1) % 3) == 0 && v.at((axis + 2) % 3) == 0) return (v.at(axis) > 0 ? along : against) + "XYZ"[axis];
  }
  return along + tripleText(v);
}

std::string bracketed(const Selector& operand) {
  return operand.operands.size() > 1 ? "(" + operand.text() + ")" : operand.text();
}

}  // namespace

std::string Selector::text() const {
  const auto joinedBy = [&](const std::string& word) {
    std::string all;
    for (const Selector& operand : operands) all += (all.empty() ? "" : word) + bracketed(operand);
    return all;
  };
  switch (form) {
    case Form::Name: return name.text();
    case Form::And: return joinedBy(" and ");
    case Form::Or: return joinedBy(" or ");
    case Form::Except: return joinedBy(" exc ");
    case Form::Not: return "not " + bracketed(operands[0]);
    case Form::Extreme:
      if (!index) return directed(">", "<", vector);
      return (parallelOnly ? directed(">", "<", vector) : directed(">>", "<<", vector)) + std::format("[{}]", *index);
    case Form::Parallel: return directed("|", "|", vector);
    case Form::Perpendicular: return directed("#", "#", vector);
    case Form::Facing: return directed("+", "-", vector);
    case Form::Geometry: return "%" + geometry;
    case Form::Convex: return "convex";
    case Form::Concave: return "concave";
    case Form::Near: return "near" + tripleText(vector);
    case Form::Radius: return std::format("radius({})", radius);
    case Form::Piece: return std::format("piece({}, {})", operands[0].text(), index.value_or(0));
    case Form::Outer: return "outer(" + operands[0].text() + ")";
    case Form::Inner: return "inner(" + operands[0].text() + ")";
    case Form::Faces: return "faces(" + operands[0].text() + ")";
    case Form::Touching: return "touching(" + operands[0].text() + ")";
  }
  return {};
}

}  // namespace trammel
