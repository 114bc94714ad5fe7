#pragma once

#include "request/figures.hpp"

/// What the words around a number say about it.
namespace trammel::request {

bool isMaterial(std::string_view word);
/// A colour, or a word such as "anodised" that comes before a material.
bool isFinish(std::string_view word);
/// "6061", "S235", "AISI 304".
bool isGradeAt(const Tokens& tokens, size_t at);

/// Numbering, a name such as "ISO 4762" or "3D", a rating such as "24 V", or "one" as a pronoun.
bool isNoDimension(const Tokens& tokens, const Figure& figure);

/// Whether the things that follow, from token `at`, can be counted: "external teeth".
bool countedThingsAt(const Tokens& tokens, size_t at);

/// For a figure without a unit. Unknown unless the words are clear, because a wrong kind could never be verified.
Kind kindFromWords(const Tokens& tokens, const Figure& figure);

}  // namespace trammel::request
