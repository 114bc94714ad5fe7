#pragma once

#include <string>
#include <string_view>

namespace trammel {

/// What an expression's names mean.
class Names {
 public:
  virtual ~Names() = default;
  /// A parameter, or with `field` a column of the row that the parameter chooses.
  virtual double number(const std::string& name, const std::string& field) = 0;
  /// Reads the model, as in `centre(selector).field`.
  virtual double measure(const std::string& function, const std::string& selector, const std::string& field) = 0;
};

/// A finite number in millimetres, degrees or grams. An error quotes the text.
double evaluate(std::string_view expression, Names& names);

/// Letters of any script, digits and underscores, not starting with a digit.
bool isIdentifier(std::string_view text);
/// The same, with hyphens and a leading digit allowed.
bool isStepId(std::string_view text);
bool isNameCharacter(char c);

}  // namespace trammel
