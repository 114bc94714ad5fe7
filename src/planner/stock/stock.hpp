#pragma once

#include "planner/changes/assignment.hpp"
#include "planner/draft.hpp"

/// Parts that Trammel has already: the macros, and the examples that are no workflow. parts.json names them. Each is a
/// design with parameters, so a request for one is read as a change to it.
namespace trammel::planner {

struct Stock {
  /// A macro's name, or an example's file's.
  std::string name;
  Json entry;
};

const std::vector<Stock>& allStock();

/// The part's name has been set aside. `left` gets the tokens that say something which the design does not have.
Json planStock(const Stock& stock, const Wording& wording, Draft& draft, std::vector<bool>& left);

}  // namespace trammel::planner
