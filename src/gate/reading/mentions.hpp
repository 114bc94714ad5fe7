#pragma once

#include "gate/reading/terms.hpp"

namespace trammel::gate {

/// A noun with the figures and words before it: "four 6 mm corner holes".
struct Mention {
  size_t first;
  size_t head;
  /// The term before it and its articles.
  size_t lead;
  bool definite = false;
  bool indefinite = false;
  /// "Each", "both", "all", or nothing.
  std::string quantifier{};
};

/// In order. An unknown word that stands where a noun would becomes one.
std::vector<Mention> mentionsOf(Terms& terms);

/// A thing with the mention's noun and words, and no claims.
Thing thingOf(const Terms& terms, const Mention& mention);

/// The things that it may refer to, all as likely.
std::vector<size_t> antecedentsOf(const Things& things, const Terms& terms, const Mention& mention, size_t turn);

}  // namespace trammel::gate
