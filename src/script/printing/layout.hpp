#pragma once

#include <string>
#include <vector>

#include "document/json.hpp"

namespace trammel::script {

/// Text that may be broken between its items, as `head` item, item `tail`.
struct Piece {
  std::string head;
  std::vector<Piece> items{};
  std::string tail{};

  Piece after(const std::string& prefix) && {
    head.insert(0, prefix);
    return std::move(*this);
  }
  std::string flat() const;
  /// Broken to fit, where its first line starts at `indent`.
  std::string laidOut(const std::string& indent) const;
};

/// In quotes, as Python reads it.
std::string quotedText(const std::string& text);
Piece literalPiece(const Json& value);

}  // namespace trammel::script
