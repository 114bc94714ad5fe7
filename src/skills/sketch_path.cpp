#include <gp.hxx>

#include "geometry/ellipse_arc.hpp"
#include "skills/nurbs.hpp"
#include "skills/sketch.hpp"

namespace trammel {
namespace {

using namespace type;

constexpr size_t kMostSegments = 20'000;

/// Walks a path's items.
class Pen {
 public:
  void draw(const Args& item, size_t index) {
    const bool isPoint = item.json().is_array();
    if (!started_) {
      if (!isPoint && item.oneOf(kMoves) != "at")
        throw Error("bad_profile", "A path must start at a point", "Begin with [u, v].");
      start_ = at_ = (isPoint ? item : item["at"]).uv();
      startRadius_ = item["radius"].numberOr(0);
      if (item["name"]) closingName_ = lower(item["name"].text());
      started_ = true;
      return;
    }
    const bool staysPut = (isPoint || item["at"]) && (isPoint ? item : item["at"]).uv().Distance(at_) < 1e-6;
    if (!staysPut)
      add(isPoint ? lineSegment(at_, item.uv()) : segmentOf(item), index,
          item["name"] ? lower(item["name"].text()) : "");
    if (item["radius"]) (radii_.empty() ? startRadius_ : radii_.back()) = item["radius"].number();
  }

  Outline open() const {
    if (outline_.empty()) throw Error("bad_profile", "The path has no length", "Give two different points.");
    std::vector<double> radii = radii_;
    radii.back() = 0;
    return withRoundedCorners(outline_, radii);
  }

  Outline closed(int sectors) {
    if (outline_.empty()) throw Error("bad_profile", "The path encloses no area", "Give three corners.");
    if (outline_.size() * sectors > kMostSegments)
      throw Error("limit", "The path has more than " + countOf(kMostSegments, "segment"), "Use fewer.");
    const gp_Pnt2d next = start_.Rotated(gp::Origin2d(), sectors > 1 ? 2 * kPi / sectors : 0);
    if (at_.Distance(next) > 1e-6) add(lineSegment(at_, next), 0, closingName_);
    radii_.back() = std::max(radii_.back(), startRadius_);
    Outline whole;
    std::vector<double> radii;
    for (int sector = 0; sector < sectors; ++sector) {
      gp_Trsf2d turn;
      turn.SetRotation(gp::Origin2d(), 2 * kPi * sector / sectors);
      for (Segment segment : transformed(outline_, turn)) {
        for (FaceName& name : segment.names) name.detail += sectors > 1 ? "s" + std::to_string(sector) : "";
        whole.push_back(std::move(segment));
      }
      radii.insert(radii.end(), radii_.begin(), radii_.end());
    }
    return withRoundedCorners(whole, radii);
  }

 private:
  static inline const std::vector<std::string> kMoves = {"at", "to", "by", "length", "turn", "spline", "nurbs"};

  gp_Dir2d heading() const {
    if (outline_.empty())
      throw Error("bad_profile", "Nothing comes before this for it to continue", "Start with a straight segment.");
    return outline_.back().endDirection();
  }

  Segment segmentOf(const Args& item) const {
    const std::string move = item.oneOf(kMoves);
    item.atMostOneOf({"through", "arc", "tangent"});
    if (item["angle"] && move != "length") throw Error("conflicting_arguments", "angle goes with length", "Remove it.");
    if (move == "spline") {
      std::vector<gp_Pnt2d> points = {at_};
      for (const Args& point : item["spline"].items()) {
        if (points.size() > 1 || point.uv().Distance(at_) > 1e-6) points.push_back(point.uv());
      }
      return splineThrough(points, false);
    }
    if (move == "nurbs") return nurbsSegment(item["nurbs"], at_);
    if (move == "turn") {
      const double angle = item["turn"].number() * kDegree;
      if (!item["arc"] || angle == 0 || std::abs(angle) >= 2 * kPi)
        throw Error("bad_profile", "A turn needs an angle under 360 and an arc radius", "Add arc.");
      const gp_Pnt2d centre =
          at_.Translated(gp_Vec2d(heading()).Rotated(kPi / 2) * std::copysign(item["arc"].number(), angle));
      return arcThrough(at_, at_.Rotated(centre, angle / 2), at_.Rotated(centre, angle));
    }
    gp_Pnt2d to;
    if (move == "length") {
      to = at_.Translated(gp_Vec2d(item["angle"] ? gp::DX2d().Rotated(item["angle"].number() * kDegree) : heading()) *
                          item["length"].number());
    } else {
      to = move == "by" ? at_.Translated(item["by"].uv().XY()) : item[move.c_str()].uv();
    }
    if (const Args oval = item["oval"]) {
      item.oneOf({"through"});
      return ellipseArcThrough({at_, item["through"].uv(), to}, oval["ratio"].number(), oval["angle"].numberOr(0));
    }
    if (item["through"]) return arcThrough(at_, item["through"].uv(), to);
    if (item["arc"]) return arcOfRadius(at_, to, item["arc"].number());
    return item["tangent"] ? tangentArc(at_, heading(), to) : lineSegment(at_, to);
  }

  void add(Segment segment, size_t index, const std::string& name) {
    if (!name.empty()) segment.names.push_back({"", name, std::to_string(index)});
    segment.names.push_back({"", "side", std::to_string(index)});
    at_ = segment.end();
    outline_.push_back(std::move(segment));
    radii_.push_back(0);
  }

  bool started_ = false;
  gp_Pnt2d start_, at_;
  double startRadius_ = 0;
  std::string closingName_;
  Outline outline_;
  /// Of the corner at each segment's end.
  std::vector<double> radii_;
};

}  // namespace

Type pathType() {
  const Type move = object(
      {optional("at", uv(), "A straight line to here"), optional("to", uv(), "The same, and reads better for an arc"),
       optional("by", uv(), "The end, relative to the last point"),
       optional("length", length(), "The end, this far along angle or straight on"),
       optional("angle", angle(), "Degrees from +u"),
       optional("turn", angle(), "A tangent arc of this many degrees, left if positive; needs arc"),
       optional("spline", list(uv()), "A smooth curve from the last point through these"), nurbsArgument(uv()),
       optional("through", uv(), "Makes it an arc through this point"),
       optional("oval", object({required("ratio", positive()), optional("angle", angle())}),
                "With through: an ellipse's arc, ratio times as long at angle as it is across"),
       optional("arc", number(), "Makes it the shorter arc of this radius, anticlockwise if positive"),
       optional("tangent", flag(), "Makes it an arc that leaves the last segment smoothly"),
       optional("radius", quantity(), "Rounds the corner at its end"),
       optional("name", text(), "A role for the face made from it; on the first point, from the closing segment")},
      "move");
  return list(either({uv(), move}));
}

Outline outlineOf(const Args& path, bool closed, int sectors) {
  Pen pen;
  size_t index = 0;
  for (const Args& item : path.items()) {
    try {
      pen.draw(item, index);
    } catch (const Error& error) {
      throw error.within("path[" + std::to_string(index) + "]");
    }
    ++index;
  }
  return closed ? pen.closed(sectors) : pen.open();
}

}  // namespace trammel
