#pragma once

#include "document/error.hpp"

namespace trammel {

/// A refusal at one place in a text. Both count from 1, and the column is in characters.
class PlacedError : public Error {
 public:
  PlacedError(const Error& error, int line, int column) : Error(error), line_(line), column_(column) {}

  int line() const { return line_; }
  Json toPlacedJson() const {
    Json json = toJson();
    json.update({{"line", line_}, {"column", column_}});
    return json;
  }

 private:
  int line_;
  int column_;
};

}  // namespace trammel
