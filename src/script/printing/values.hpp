// A document's values as Python. Each way of writing one is read back, and used only if it gives the same value.
#pragma once

#include "script/printing/layout.hpp"
#include "script/reading/arguments.hpp"

namespace trammel::script {

class ValuePrinter {
 public:
  ValuePrinter(const Namespace& names, bool isIndexed) : names_(names), reader_(names, isIndexed) {}

  Piece value(const Type& type, const Json& given) const;
  /// Adds a call's arguments: by position for as long as none of those is missing, and then by name.
  void addArguments(Piece& call, const Arguments& declared, const std::vector<std::string>& positional,
                    const Json& args) const;

 private:
  bool readsAs(const Type& type, const std::string& text, const Json& wanted) const;
  Piece plainest(const Type& type, const Json& given, const std::vector<std::string>& texts) const;
  Piece list(const Type& type, const Json& given) const;
  Piece object(const Type& type, const Json& given, bool isItem) const;
  Piece item(const Type& type, const Json& given) const;

  const Namespace& names_;
  ArgumentReader reader_;
};

/// An expression with Python's names and signs.
std::string pythonExpression(const std::string& stored);
/// A text in which `{name}` is filled in.
std::string pythonText(const std::string& stored);

}  // namespace trammel::script
