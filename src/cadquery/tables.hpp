// The standards' figures that a script needs.
#pragma once

#include <map>
#include <string>

#include "cadquery/variables.hpp"

namespace trammel {

class ScrewTable {
 public:
  /// Code that looks a size up. The table gains every size that the parameters can make of it.
  std::string lookUp(const tree::Value& written, Variables& variables);
  /// The assignment of `SCREWS`, or nothing.
  std::string source() const;

 private:
  std::map<std::string, std::string> rows_;
};

/// The assignment of `KEY_SIZES`.
std::string keyTable();

}  // namespace trammel
