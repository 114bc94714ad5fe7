#pragma once

#include <optional>
#include <string>
#include <vector>

#include "document/json.hpp"

namespace trammel {

/// An earlier request about the open design, or a figure that was read from a picture of it.
struct EarlierRequest {
  std::string text;
  std::optional<double> unit{};
  bool undone = false;
  bool pictured = false;
};

struct Circumstances {
  /// Of figures that have none, in millimetres.
  std::optional<double> unit{};
  /// Null where none is open.
  Json design{};
  /// "mm", "deg" or "" for each of its parameters whose uses tell.
  Json units = Json::object();
  std::vector<EarlierRequest> earlier{};
};

/// The built-in planner, which uses no language model: a `Plan` of web/kernel/report.ts.
Json planFromText(const std::string& request, const Circumstances& circumstances = {});

}  // namespace trammel
