#pragma once

#include <string>
#include <vector>

#include "script/vocabulary.hpp"

namespace trammel::script {

/// One part of a design as a statement, with its comments.
struct Entry {
  /// The document's field, and the name or index within it.
  std::string list;
  std::string key;
  std::string text;
};

/// In the order of a script. Each is read back, and is written as `verbatim` JSON where nothing plainer gives it.
std::vector<Entry> entriesOf(const Json& document, const Vocabulary& vocabulary);
/// With blank lines between the kinds.
std::string joined(const std::vector<Entry>& entries);

/// A declaration's example, in a design whose one body is `plate`.
std::string stepExample(const Declaration& skill, const Vocabulary& vocabulary);
std::string checkExample(const Declaration& check, const Vocabulary& vocabulary);

/// Equal, whatever the order of each object's keys.
bool isSame(const Json& a, const Json& b);

}  // namespace trammel::script
