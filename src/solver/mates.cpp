#include "solver/mates.hpp"

#include <algorithm>
#include <numeric>

#include <BRepAdaptor_Surface.hxx>
#include <Eigen/SVD>
#include <gp.hxx>
#include <gp_Quaternion.hxx>

namespace trammel {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Type = Feature::Type;

constexpr double kSolved = 1e-7;
constexpr double kDifferenceStep = 1e-5;
constexpr double kRankThreshold = 1e-6;
constexpr int kMostIterations = 60;

/// Zero where the relation holds. `scale` turns angles into lengths.
void addResiduals(const Relation& relation, const Feature& a, double scale, std::vector<double>& out) {
  const Feature& b = relation.fixed;
  const auto add = [&](const gp_XYZ& xyz) { out.insert(out.end(), {xyz.X(), xyz.Y(), xyz.Z()}); };
  const gp_XYZ apart = a.point.XYZ() - b.point.XYZ();
  const gp_XYZ da = a.direction.XYZ();
  const gp_XYZ db = b.direction.XYZ();
  if (relation.kind == "angle") {
    const double wanted = relation.value * kDegree;
    if (std::abs(std::sin(wanted)) < 1e-9) return add((da - db * std::cos(wanted)) * scale);
    out.push_back((a.direction.Angle(b.direction) - std::acos(std::cos(wanted))) * scale);
  } else if (a.type == Type::Plane && b.type == Type::Plane) {
    add((relation.kind == "flush" ? da - db : da + db) * scale);
    out.push_back(apart.Dot(db) - relation.value);
  } else if (a.type == Type::Plane || b.type == Type::Plane) {
    if (a.type == Type::Axis || b.type == Type::Axis) out.push_back(da.Dot(db) * scale);
    out.push_back((b.type == Type::Plane ? apart.Dot(db) : -apart.Dot(da)) - relation.value);
  } else {
    if (a.type == Type::Axis && b.type == Type::Axis) add(da.Crossed(db) * scale);
    const gp_XYZ offset = b.type == Type::Axis ? apart.Crossed(db) : (a.type == Type::Axis ? apart.Crossed(da) : apart);
    if (relation.value == 0) return add(offset);
    out.push_back(offset.Modulus() - relation.value);
  }
}

/// A turn about the body's centre, then a shift.
struct Pose {
  gp_Quaternion turn;
  gp_Vec shift{0, 0, 0};
};

class Solver {
 public:
  Solver(const std::vector<Relation>& relations, const gp_Pnt& centre) : relations_(relations), centre_(centre) {
    for (const Relation& relation : relations) scale_ = std::max(scale_, centre.Distance(relation.moving.point));
  }

  gp_Trsf transformOf(const Pose& pose) const {
    gp_Trsf transform;
    transform.SetTransformation(pose.turn, gp_Vec(centre_.XYZ()) + pose.shift - pose.turn * gp_Vec(centre_.XYZ()));
    return transform;
  }

  /// Newton's method onto the relations, then along what they leave free, back towards where the body was.
  std::optional<std::pair<Pose, MateSolution>> from(Pose pose) const {
    for (int iteration = 0; iteration < kMostIterations; ++iteration) {
      const VectorXd misses = residuals(pose);
      const Factors relations = factor(jacobian(pose));
      const Factors turns = factor(relations.free.topRows(3));
      VectorXd step = -relations.inverse * misses;
      if (misses.norm() < 1e-3 * scale_) {
        step -= relations.free * turns.inverse * turnOf(pose);
        const MatrixXd slides = relations.free * turns.free;
        step -= slides * slides.bottomRows(3).transpose() *
                (Eigen::Vector3d(pose.shift.X(), pose.shift.Y(), pose.shift.Z()) + step.tail(3));
      }
      if (const double turn = step.head(3).norm() / scale_; turn > 0.5) step *= 0.5 / turn;
      pose = stepped(pose, step);
      if (step.norm() > kSolved && iteration + 1 < kMostIterations) continue;
      if (residuals(pose).norm() > kSolved) break;
      const auto slideCount = static_cast<int>(turns.free.cols());
      return std::pair(
          pose, MateSolution{transformOf(pose), slideCount, static_cast<int>(relations.free.cols()) - slideCount});
    }
    return std::nullopt;
  }

 private:
  /// A matrix's pseudo-inverse and null space.
  struct Factors {
    MatrixXd inverse, free;
  };

  static Factors factor(const MatrixXd& matrix) {
    if (matrix.cols() == 0) return {MatrixXd(0, matrix.rows()), MatrixXd(0, 0)};
    const Eigen::JacobiSVD<MatrixXd, Eigen::ComputeFullU | Eigen::ComputeFullV> svd(matrix);
    const auto rank = (svd.singularValues().array() > kRankThreshold).count();
    return {svd.matrixV().leftCols(rank) * svd.singularValues().head(rank).cwiseInverse().asDiagonal() *
                svd.matrixU().leftCols(rank).transpose(),
            svd.matrixV().rightCols(matrix.cols() - rank)};
  }

  VectorXd turnOf(const Pose& pose) const {
    gp_Vec axis;
    double angle = 0;
    pose.turn.GetVectorAndAngle(axis, angle);
    return Eigen::Vector3d(axis.X(), axis.Y(), axis.Z()) * angle * scale_;
  }

  Pose stepped(const Pose& pose, const VectorXd& step) const {
    const gp_Vec turn = gp_Vec(step[0], step[1], step[2]) / scale_;
    const gp_Quaternion further = turn.Magnitude() > 1e-15 ? gp_Quaternion(turn, turn.Magnitude()) : gp_Quaternion();
    return {(further * pose.turn).Normalized(), pose.shift + gp_Vec(step[3], step[4], step[5])};
  }

  VectorXd residuals(const Pose& pose) const {
    const gp_Trsf move = transformOf(pose);
    std::vector<double> values;
    for (const Relation& relation : relations_) {
      const auto& [type, point, direction] = relation.moving;
      addResiduals(relation, {type, point.Transformed(move), direction.Transformed(move)}, scale_, values);
    }
    return Eigen::Map<VectorXd>(values.data(), static_cast<Eigen::Index>(values.size()));
  }

  MatrixXd jacobian(const Pose& pose) const {
    MatrixXd slopes(residuals(pose).size(), 6);
    const double reach = kDifferenceStep * scale_;
    for (int column = 0; column < 6; ++column) {
      const VectorXd step = VectorXd::Unit(6, column) * reach;
      slopes.col(column) = (residuals(stepped(pose, step)) - residuals(stepped(pose, -step))) / (2 * reach);
    }
    return slopes;
  }

  const std::vector<Relation>& relations_;
  gp_Pnt centre_;
  double scale_ = 1;
};

/// Every way of lying square to the axes, and a small nudge for relations that have no slope where they start.
std::vector<Pose> startingPoses() {
  std::vector<Pose> poses;
  for (const auto& [axis, degrees] :
       {std::pair(gp::DX(), 0), {gp::DX(), 90}, {gp::DX(), -90}, {gp::DY(), 90}, {gp::DY(), -90}, {gp::DX(), 180}}) {
    for (const int spin : {0, 90, -90, 180})
      poses.push_back({gp_Quaternion(gp::DZ(), spin * kDegree) * gp_Quaternion(axis, degrees * kDegree)});
  }
  poses.insert(
      poses.begin() + 1,
      {{gp_Quaternion(gp::DX(), 0.01), {0, 0, 0}}, {gp_Quaternion(), {0.01, 0, 0}}, {gp_Quaternion(), {0, 0.01, 0}}});
  return poses;
}

}  // namespace

Feature featureOf(const Selection& faces) {
  const TopoDS_Face first = faces.body.face(faces.items[0]);
  const gp_Pnt middle = centreOf(looseBox(first));
  if (const BRepAdaptor_Surface surface(first); surface.GetType() == GeomAbs_Sphere)
    return {Type::Point, surface.Sphere().Location(), gp::DZ()};
  if (planeOf(first)) {
    const Frame plane = planeOf(faces);
    return {Type::Plane, along({middle, plane.normal}, -plane.heightOf(middle)), plane.normal};
  }
  const gp_Ax1 axis = axisOf(faces);
  return {Type::Axis, along(axis, distanceAlong(axis, middle)), axis.Direction()};
}

void Relation::requireSuitable() const {
  const auto count = [&](Type type) { return (moving.type == type ? 1 : 0) + (fixed.type == type ? 1 : 0); };
  if (kind == "concentric" && count(Type::Plane) > 0)
    throw Error("not_round", "concentric needs two round faces, and one is flat",
                "Use against or flush for flat faces.");
  if ((kind == "against" || kind == "flush") && count(Type::Plane) < 2) {
    throw Error("not_planar", kind + " needs two flat faces, and one is round",
                "Use concentric, or distance from the axis.");
  }
  if (kind == "angle" && count(Type::Point) > 0)
    throw Error("not_planar", "A sphere has no direction to take an angle from", "Use a flat or cylindrical face.");
}

double Relation::miss() const {
  std::vector<double> values;
  addResiduals(*this, moving, 1, values);
  double worst = std::abs(std::ranges::max(values, {}, [](double value) { return std::abs(value); }));
  // An axis has no sense of its own, so an angle to it holds either way round.
  if (kind == "angle" && (moving.type == Type::Axis || fixed.type == Type::Axis)) {
    worst = std::min(worst, std::abs(moving.direction.Angle(-fixed.direction) - std::acos(std::cos(value * kDegree))));
  }
  return worst;
}

std::optional<MateSolution> solveMates(const std::vector<Relation>& relations, const gp_Pnt& centre) {
  const Solver solver(relations, centre);
  std::optional<MateSolution> best;
  double leastTurn = HUGE_VAL;
  for (const Pose& start : startingPoses()) {
    const auto found = solver.from(start);
    const double turn = found ? std::abs(found->first.turn.GetRotationAngle()) : HUGE_VAL;
    if (!found || turn > leastTurn - 1e-6) continue;
    leastTurn = turn;
    best = found->second;
    if (turn < 1e-6) break;
  }
  return best;
}

std::vector<size_t> conflictAmong(const std::vector<Relation>& relations, const gp_Pnt& centre) {
  std::vector<size_t> conflict(relations.size());
  std::iota(conflict.begin(), conflict.end(), 0);
  for (size_t dropped = 0; dropped < relations.size(); ++dropped) {
    std::vector<Relation> rest;
    for (const size_t at : conflict) {
      if (at != dropped) rest.push_back(relations[at]);
    }
    if (!rest.empty() && !solveMates(rest, centre)) std::erase(conflict, dropped);
  }
  return conflict;
}

}  // namespace trammel
