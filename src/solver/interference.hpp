#pragma once

#include <functional>

#include "model/cache.hpp"
#include "solver/contact.hpp"

namespace trammel {

struct Interference {
  std::string a, b;
  double volume;
  gp_Pnt centre;
};

struct Contacts {
  std::vector<Interference> interferences;
  /// Bodies that touch no other, where there are others.
  std::vector<std::string> loose;
  /// Pairs that could not be decided.
  std::vector<Error> faults;
};

/// Finds every overlap. A result is kept by the two parts and their relative placement, so a pattern costs one test.
class ContactFinder {
 public:
  /// `onStage` is told of each exact test before it starts, and may refuse it by throwing.
  Contacts among(const std::vector<Body>& bodies, const std::function<void(const std::string&)>& onStage);

 private:
  Cache<Overlap> overlaps_{100'000};
  Cache<bool> touches_{100'000};
};

}  // namespace trammel
