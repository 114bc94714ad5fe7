#pragma once

#include <set>
#include <string>

#include "document/declaration.hpp"

namespace trammel {

/// Writes declared types as TypeScript. A type whose label starts with a capital gets a declaration of that name, as
/// does any labelled object.
class TypeScriptWriter {
 public:
  /// `number` stands for each number: "Expression" in what is written, "number" in what is reported. The names in
  /// `imported` are declared elsewhere.
  TypeScriptWriter(std::string number, std::set<std::string> imported)
      : number_(std::move(number)), declared_(std::move(imported)) {}

  /// How to refer to the type. Its named parts are added to the source.
  std::string add(const Type& type);
  /// Not yet formatted.
  const std::string& source() const { return source_; }

 private:
  std::string structureOf(const Type& type);
  std::string objectOf(const Type& type);

  std::string number_;
  std::set<std::string> declared_;
  std::string source_;
};

}  // namespace trammel
