#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "document/error.hpp"
#include "document/json.hpp"

namespace trammel::planner {

/// What came of one way of reading a request.
struct Attempt {
  Json design{};
  /// `design` is the open one, changed.
  bool isChange = false;
  Json read = Json::array();
  Json assumed = Json::array();
  std::vector<std::string> unused{};
  std::optional<Error> error{};
  /// Other wordings that may work, the nearest first.
  std::vector<std::string> offers{};

  bool isComplete() const { return !error && unused.empty(); }
};

inline Attempt refusal(Error error, std::vector<std::string> offers = {}) {
  return {.error = std::move(error), .offers = std::move(offers)};
}

}  // namespace trammel::planner
