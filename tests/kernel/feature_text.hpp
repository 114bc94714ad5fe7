// A body's features in words that do not depend on where it is, so that tests can compare them whole.
#pragma once

#include <map>

#include "features/features.hpp"

namespace trammel::features {

inline std::string number(double value) { return show(std::round(value * 100 + 1e-3) / 100); }

inline std::string textOf(const Outline& outline) {
  if (outline.shape == Outline::Shape::Round) return "Ø" + number(outline.width);
  if (outline.shape == Outline::Shape::Polygon) return std::to_string(outline.sides) + "-gon " + number(outline.width);
  const std::string size = number(outline.length) + "x" + number(outline.width);
  if (outline.shape == Outline::Shape::Other) return "other";
  return (outline.shape == Outline::Shape::Obround ? "obround " : "") + size;
}

inline std::string textOf(const Hole& hole) {
  std::string text = "Ø" + number(hole.diameter) + (hole.through ? " through " : " blind ") + number(hole.depth);
  if (hole.pointDegrees > 0) text += " point " + number(hole.pointDegrees);
  for (const Widening& widening : hole.widenings) {
    text += widening.degrees > 0 ? " sunk Ø" + number(widening.diameter) + " at " + number(widening.degrees)
                                 : " bored Ø" + number(widening.diameter) + " for " + number(widening.depth);
    if (widening.atFarEnd) text += " beyond";
  }
  return text;
}

inline std::string textOf(const Thread& thread) {
  return thread.name + (thread.internal ? " in " : " on ") + number(thread.length);
}

inline std::string textOf(const Round& round) {
  const auto [least, most] = std::minmax(round.diameter, round.endDiameter);
  return "Ø" + number(most) + (most - least > 1e-3 ? " to " + number(least) : "") + " for " + number(round.length);
}

inline std::string textOf(const Boss& boss) {
  return textOf(boss.outline) + (textOf(boss.top) == textOf(boss.outline) ? "" : " to " + textOf(boss.top)) + " high " +
         number(boss.height);
}

inline std::string textOf(const Pocket& pocket) {
  return textOf(pocket.outline) + (pocket.through ? " through " : " deep ") + number(pocket.depth) +
         (pocket.openSides > 0 ? " open " + std::to_string(pocket.openSides) : "") +
         (pocket.inRound ? " in round" : "");
}

inline std::string textOf(const Groove& groove) {
  return std::array{"shaft", "bore", "face"}[static_cast<int>(groove.seat)] + (" Ø" + number(groove.innerDiameter)) +
         " to " + number(groove.outerDiameter) + " deep " + number(groove.depth) + " wide " + number(groove.width) +
         "/" + number(groove.rootWidth);
}

inline std::string textOf(const Rib& rib) {
  return (rib.triangular ? "triangle " : "") + number(std::ranges::max(rib.size)) + "x" +
         number(std::ranges::min(rib.size)) + " thick " + number(rib.thickness);
}

inline std::string textOf(const Teeth& teeth) {
  return std::to_string(teeth.count) + (teeth.internal ? " in Ø" : " on Ø") + number(teeth.tipDiameter) + " root " +
         number(teeth.rootDiameter) + " wide " + number(teeth.width);
}

inline std::string textOf(const Sphere& sphere) {
  return (sphere.concave ? "hollow Ø" : "Ø") + number(sphere.diameter);
}
inline std::string textOf(const Flat& flat) { return textOf(flat.outline); }
inline std::string textOf(const Wall& wall) { return number(wall.thickness) + (wall.flats ? "" : " round"); }
inline std::string textOf(const Fillet& fillet) {
  return "R" + number(fillet.radius) + (fillet.convex ? "" : " inside");
}
inline std::string textOf(const Bend& bend) { return "R" + number(bend.radius) + " by " + number(bend.degrees); }

inline std::string textOf(const Chamfer& chamfer) {
  return number(chamfer.setbacks[0]) + "x" + number(chamfer.setbacks[1]) + (chamfer.convex ? "" : " inside");
}

/// In alphabetical order, with equal ones counted.
template <class Feature>
std::string textOf(const std::vector<Feature>& features) {
  std::map<std::string, int> counts;
  for (const Feature& feature : features) ++counts[textOf(feature)];
  std::string text;
  for (const auto& [one, count] : counts)
    text += (text.empty() ? "" : ", ") + (count > 1 ? std::to_string(count) + "× " : "") + one;
  return text;
}

/// Every kind that the body has, but for its flats, walls and threads.
inline std::string featuresOf(const Body& body) {
  const std::vector<std::pair<std::string, std::string>> kinds = {
      {"holes", textOf(holesOf(body))},       {"rounds", textOf(roundsOf(body))},
      {"bosses", textOf(bossesOf(body))},     {"pockets", textOf(pocketsOf(body))},
      {"grooves", textOf(groovesOf(body))},   {"spheres", textOf(spheresOf(body))},
      {"ribs", textOf(ribsOf(body))},         {"fillets", textOf(filletsOf(body))},
      {"chamfers", textOf(chamfersOf(body))}, {"bends", textOf(bendsOf(body))},
      {"teeth", textOf(teethOf(body))}};
  std::string text;
  for (const auto& [kind, found] : kinds) {
    if (!found.empty()) text += (text.empty() ? "" : "; ") + kind + ": " + found;
  }
  return text;
}

}  // namespace trammel::features
