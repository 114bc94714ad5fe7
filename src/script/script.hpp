// A design as a script in Python's syntax. docs/script.md is the language's manual.
#pragma once

#include <string>
#include <string_view>

#include "script/vocabulary.hpp"

namespace trammel::script {

struct Script {
  Json document;
  std::string text{};
  /// The first and last line of each of the `parameters`, `definitions`, `steps` and `checks`.
  Json lines{};
};

/// An error has its line and column.
Script readScript(std::string_view text, const Vocabulary& vocabulary);
/// A design with some lines changed: a name that it has is replaced, and a new one is added. `lines` are of `text`.
Script readChanges(std::string_view text, const Json& design, const Vocabulary& vocabulary);
/// A file that holds one macro.
Json readMacro(std::string_view text, const Vocabulary& vocabulary);
/// Only the parameters at the top of a script, for which no vocabulary is needed.
Json readParameters(std::string_view text);

/// Reading the text gives the very same document. Each statement of `like` that still holds is kept as it was typed.
Script printScript(const Json& document, const Vocabulary& vocabulary, std::string_view like = "");

/// Whether a file's text is meant as a script, and not as JSON.
bool isScript(std::string_view text);

}  // namespace trammel::script
