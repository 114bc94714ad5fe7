#pragma once

// Holding a thing's claims against some items.
#include "gate/inventory/inventory.hpp"

namespace trammel::gate {

/// A face or an edge that the user pointed at, as it was then.
struct Pick {
  TopoDS_Shape shape;
  bool isEdge;
};

/// What a thing was before the request that spoke of it.
struct Past {
  /// The features that it may be. Empty for something new.
  Items origins;
  /// They are all of it, and not merely what it may be among.
  bool isExact = false;
  /// All features of its kind.
  Items earlier;
  /// By claim: the features from which a change is measured.
  std::map<std::string, Items> bases;
  std::vector<Pick> picks;
};

struct Finding {
  bool holds = false;
  /// What was measured, whether or not it is what was wanted, and what that was.
  std::optional<double> value{};
  std::optional<double> wanted{};
  std::vector<Line> lines{};
  int slot = -1;
  /// For people, where it does not hold and the value does not tell why.
  std::string text{};
  /// The planner's account on which it rests, and the features that this led to.
  std::string reading{};
  Items subjects{};
};

inline Finding unless(bool holds, const std::string& otherwise) {
  return {.holds = holds, .text = holds ? "" : otherwise};
}

struct Match {
  Items items;
  /// By claim.
  std::vector<Finding> findings;
};

/// A thing, with all that its claims may speak of.
struct Trial {
  const Inventory& inventory;
  const Things& things;
  const Thing& thing;
  const Past& past;
  /// By thing; empty for those that are still to be matched.
  const std::vector<Match>& matches;

  const Items& itemsOf(const Claim& claim) const { return matches[claim.other.value_or(kThePart)].items; }
};

bool agrees(const Claim& claim, double measured, double wanted);
inline bool agrees(const Claim& claim, double measured) {
  return agrees(claim, measured, claim.value) || (claim.otherValue && agrees(claim, measured, *claim.otherValue));
}
/// A row of holes is as far from the edge as the outermost of them.
bool isMarginOfPattern(const Thing& thing, const Claim& claim);
/// The value that a change leads to from this one.
double changed(const Change& change, double from);

/// The item's measurements that the claim could be about.
std::vector<Gauge> gaugesFor(const Trial& trial, const Item& item, const Claim& claim);
/// By claim, as far as one item can tell. Each measurement stands for one figure.
std::vector<Finding> findingsOn(const Trial& trial, const Item& item);
/// Whether the word is true of one item, and if not, what is.
Finding findWord(const Trial& trial, const Item& item, const Claim& claim);
Finding findOpening(const Trial& trial, const Item& item, const Claim& claim);
Finding findOutline(const Trial& trial, const Item& item, const Claim& claim);
/// Whether a claim about several holds of these together.
Finding findTogether(const Trial& trial, const Items& items, const Claim& claim);
/// Of a fillet or a chamfer that is said to be on some edges: whether any of those is still sharp.
/// Whether the sides at the ends of this axis are the box's long ones, or its short ones.
bool isAtFlank(const Bnd_Box& box, int axis, Flank flank);
/// Of the sides of that kind.
Way nearestSideOf(const Bnd_Box& stock, const Item& item, Flank flank);
/// The side of the part that a thing which has been matched is measured from, or else lies nearest to.
Way sideOf(const Trial& trial, size_t thing);
/// "In a long side", "on the short edges", "on the other side".
Finding findFlank(const Trial& trial, const Item& item, const Claim& claim);
Finding findSharpEdge(const Trial& trial, const Items& items, const Claim& claim);
bool facesWay(const Trial& trial, const Item& item, Way way);
bool isAt(const Trial& trial, const Item& item, const Pick& pick);

/// The stated points, with each ± spelt out. A coordinate that is not given is NaN.
std::vector<std::array<double, 3>> pointsOf(const Thing& thing, std::optional<int> point = {});
double missOf(const Item& item, const std::array<double, 3>& point);
/// How many there should be, if the request says.
std::optional<size_t> numberWanted(const Trial& trial);

}  // namespace trammel::gate
