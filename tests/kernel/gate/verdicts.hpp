#pragma once

#include "design.hpp"

namespace trammel {

inline Json audited(const Json& design, const Json& turns) {
  return Design::shared().handle({{{"op", "audit"}, {"document", design}, {"turns", turns}}}).result;
}

/// A line for each thing that keeps the design from being reported as verified.
inline std::string doubtsIn(const Json& audit) {
  std::string doubts;
  for (const Json& each : audit.at("requirements")) {
    if (each["state"] != "unverified") continue;
    doubts += std::format("  {} \"{}\" as [{}]: {}\n", each.value("id", ""), each.value("text", ""),
                          each.value("meaning", ""), each.value("finding", ""));
  }
  for (const char* list : {"notices", "unmet"}) {
    for (const Json& text : audit.at(list)) doubts += std::format("  {}: {}\n", list, text.get<std::string>());
  }
  return doubts;
}

}  // namespace trammel
