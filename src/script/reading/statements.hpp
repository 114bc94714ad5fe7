// A block's statements, as the parts of a document.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "script/reading/names.hpp"

namespace trammel::script {

/// Where a part of the document was written.
struct Origin {
  /// The document's field, and the name, path or index within it.
  std::string list;
  std::string key;
  const Source* source;
  Range range;
  /// Where the comments above it begin.
  size_t lead;
  bool isNested = false;
};

/// What a statement adds to its block, as in `{"steps": [...]}`. `origins` gains those of a group's own steps.
Json readStatement(const Node& statement, const Namespace& names, std::vector<Origin>* origins = nullptr);

enum class Holder { Design, Definition, Group };

/// Reads statements in turn. A leading text is a design's title and description, or a definition's summary.
Json readBlock(std::span<const Node> statements, Namespace& names, Holder holder,
               std::vector<Origin>* origins = nullptr);

/// `a, b = 1, 2` as a statement for each name. Any other statement gives none.
std::vector<Node> separated(const Node& statement);
bool isDocstring(const Node& statement);

/// The arguments of `param`, and of `@family`.
Arguments paramArguments(bool hasChoices);
Arguments familyArguments();

}  // namespace trammel::script
