#pragma once

#include "script/reading/statements.hpp"
#include "script/script.hpp"

namespace trammel::script {

/// The document that statements make, less the comments after the last.
Json readDesign(std::span<const Node> statements, const Vocabulary& vocabulary, std::vector<Origin>& origins);
/// Adds the comments that end a script to its document.
void addClosingComment(const Node& root, Json& document);
/// Of those origins that are in `source`.
Json linesOf(const std::vector<Origin>& origins, const Source& source);

/// A statement, with the part of the design that it stands for.
struct Placed {
  std::string list;
  std::string key;
  Node statement;
};

/// Adds a statement at the end, or where its `before` says.
void place(std::vector<Placed>& all, Placed one, const Node* before);
/// What a statement names, if anything, and the step that it is to precede.
std::string keyOf(const Node& statement);
const Node* beforeOf(const Node& statement);

}  // namespace trammel::script
