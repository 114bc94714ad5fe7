// The fields of a document and of its parts. The tree, the JSON Schema and the TypeScript types all read these.
#pragma once

#include "document/declaration.hpp"

namespace trammel {

/// An argument's name as it is declared, from any letter case and either spelling.
std::string keyword(const std::string& written);

namespace type {

/// With a label, by which TypeScript knows it.
Type named(Type type, std::string label);
/// An object with any keys, which is left as it is written.
Type byName(Type member);
Type anyJson();

}  // namespace type

const Arguments& documentFields();
const Arguments& parameterFields();
const Arguments& stepFields();
/// Those that any check may have beside its arguments.
const Arguments& checkFields();
const Arguments& definitionFields();

/// Where a group, a macro or a family's instance goes.
const Arguments& placementArguments();

}  // namespace trammel
