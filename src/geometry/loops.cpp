// Pieces are halved until their hulls meet only at their joints. Each can then be straightened into its chord without
// crossing anything, so the polygons of the chords turn and nest as the curves do.
#include "geometry/loops.hpp"

#include <algorithm>
#include <cmath>

namespace trammel {
namespace {

constexpr int kMostHalvings = 6;
/// Pieces that are not neighbours must keep this far apart.
constexpr double kLeastGap = 1e-5;
/// A sharper joint, in radians, may be a cusp.
constexpr double kLeastCorner = 1e-3;

struct Rectangle {
  double left = HUGE_VAL, right = -HUGE_VAL, bottom = HUGE_VAL, top = -HUGE_VAL;

  void add(const Bezier& piece) {
    for (const auto& [place, weight] : piece.poles) {
      left = std::min(left, place.X() - kLeastGap);
      right = std::max(right, place.X() + kLeastGap);
      bottom = std::min(bottom, place.Y() - kLeastGap);
      top = std::max(top, place.Y() + kLeastGap);
    }
  }
  bool holds(const gp_XY& at) const { return at.X() > left && at.X() < right && at.Y() > bottom && at.Y() < top; }
};

struct Piece {
  const Bezier* curve;
  size_t loop;
  size_t next;
  Rectangle box{};
  bool inDoubt = false;
};

/// Then it cannot cross itself.
bool advances(const Bezier& piece) {
  const gp_XY chord = piece.chord();
  const auto fallsBack = [&](const auto& from, const auto& to) { return !((to.place - from.place).Dot(chord) > 0); };
  return chord.Modulus() > kLeastGap && std::ranges::adjacent_find(piece.poles, fallsBack) == piece.poles.end();
}

bool meetOnlyAtJoint(const Bezier& before, const Bezier& after) {
  const gp_XY onwards = before.chord() / before.chord().Modulus() + after.chord() / after.chord().Modulus();
  const auto isAhead = [&](const gp_XY& step) { return step.Dot(onwards) > kLeastCorner * step.Modulus(); };
  return std::all_of(before.poles.begin(), before.poles.end() - 1,
                     [&](const auto& pole) { return isAhead(before.end() - pole.place); }) &&
         std::all_of(after.poles.begin() + 1, after.poles.end(),
                     [&](const auto& pole) { return isAhead(pole.place - after.start()); });
}

bool areApart(const Bezier& a, const Bezier& b) {
  const auto parts = [&](const gp_XY& way) {
    const auto height = [&](const Bezier::Pole& pole) { return pole.place.Dot(way); };
    const auto [lowA, highA] = std::ranges::minmax(a.poles, {}, height);
    const auto [lowB, highB] = std::ranges::minmax(b.poles, {}, height);
    return std::max(height(lowA) - height(highB), height(lowB) - height(highA)) > kLeastGap * way.Modulus();
  };
  const auto partsAt = [&](const gp_XY& chord) { return parts(chord) || parts({chord.Y(), -chord.X()}); };
  return partsAt(a.chord()) || partsAt(b.chord());
}

std::vector<Piece> examined(const std::vector<Loop>& loops) {
  std::vector<Piece> pieces;
  for (size_t loop = 0; loop < loops.size(); ++loop) {
    const size_t first = pieces.size();
    for (const Bezier& curve : loops[loop]) {
      pieces.push_back({&curve, loop, pieces.size() + 1});
      pieces.back().box.add(curve);
      pieces.back().inDoubt = !advances(curve);
    }
    pieces.back().next = first;
  }
  std::vector<Piece*> sweep;
  for (Piece& piece : pieces) {
    sweep.push_back(&piece);
    if (!meetOnlyAtJoint(*piece.curve, *pieces[piece.next].curve)) piece.inDoubt = pieces[piece.next].inDoubt = true;
  }
  std::ranges::sort(sweep, {}, [](const Piece* piece) { return piece->box.left; });
  for (auto one = sweep.begin(); one != sweep.end(); ++one) {
    Piece& a = **one;
    for (auto other = one + 1; other != sweep.end() && (*other)->box.left < a.box.right; ++other) {
      Piece& b = **other;
      if (b.box.bottom > a.box.top || a.box.bottom > b.box.top || &pieces[a.next] == &b || &pieces[b.next] == &a)
        continue;
      if (!areApart(*a.curve, *b.curve)) a.inDoubt = b.inDoubt = true;
    }
  }
  return pieces;
}

bool runsAnticlockwise(const Loop& loop) {
  double area = 0;
  for (const Bezier& piece : loop) area += (piece.start() - loop[0].start()).Crossed(piece.chord());
  return area > 0;
}

bool encloses(const Loop& loop, const gp_XY& point) {
  const auto crossesRay = [&](const Bezier& piece) {
    const bool rises = piece.end().Y() > point.Y();
    return rises != (piece.start().Y() > point.Y()) && rises == (piece.chord().Crossed(point - piece.start()) > 0);
  };
  return std::ranges::count_if(loop, crossesRay) % 2 == 1;
}

bool nestAsOneRegion(std::vector<Loop>& loops) {
  if (std::ranges::partition(loops, runsAnticlockwise).begin() != loops.begin() + 1) return false;
  for (size_t at = 0; at < loops.size(); ++at) {
    Rectangle box;
    for (const Bezier& piece : loops[at]) box.add(piece);
    for (size_t hole = 1; hole < loops.size(); ++hole) {
      const gp_XY& point = loops[hole][0].start();
      if (hole != at && (box.holds(point) && encloses(loops[at], point)) != (at == 0)) return false;
    }
  }
  return true;
}

}  // namespace

bool boundOneRegion(std::vector<Loop> loops) {
  if (loops.empty() || std::ranges::any_of(loops, &Loop::empty)) return false;
  for (int round = 0; round <= kMostHalvings; ++round) {
    const std::vector<Piece> pieces = examined(loops);
    if (std::ranges::none_of(pieces, &Piece::inDoubt)) return nestAsOneRegion(loops);
    std::vector<Loop> finer(loops.size());
    for (const Piece& piece : pieces) {
      if (piece.inDoubt && piece.curve->poles.size() > 2) {
        auto [first, second] = piece.curve->halves();
        finer[piece.loop].push_back(std::move(first));
        finer[piece.loop].push_back(std::move(second));
      } else {
        finer[piece.loop].push_back(*piece.curve);
      }
    }
    loops = std::move(finer);
  }
  return false;
}

}  // namespace trammel
