#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "document/expression.hpp"
#include "document/json.hpp"

namespace trammel {

/// Parameters, evaluated when first used, over those of the enclosing scope.
class Scope : public Names {
 public:
  /// Measures the model; the scope is the one whose expression asks, for indices such as `bolts[i]`.
  using Reader = std::function<double(const std::string& function, const std::string& selector,
                                      const std::string& field, Scope& asking)>;

  explicit Scope(Scope* outer = nullptr, Reader reader = {}) : outer_(outer), reader_(std::move(reader)) {}

  /// Adds an object of parameters: numbers, expressions or {"value", "min", "max", "label", "choices"}.
  void declare(const Json& parameters);
  /// Replaces a declared parameter's value, keeping its range.
  void set(const std::string& name, const Json& value);
  /// Whether a parameter holds text: one of its `choices`, or a `text` of its own.
  bool isText(const std::string& name) const;
  bool wasRead(const std::string& name) const { return values_.contains(name); }
  bool declares(const std::string& name) const { return declarations_.contains(name); }
  /// Evaluates a parameter now.
  void require(const std::string& name) { resolved(name); }
  std::vector<std::string> declaredNames() const;

  double number(const std::string& name, const std::string& field) override;
  double measure(const std::string& function, const std::string& selector, const std::string& field) override;
  /// A JSON number, or an expression's value.
  double valueOf(const Json& given);
  /// Replaces each `{name}` or `{expression}`. Doubled braces stand for themselves.
  std::string fill(const std::string& text);
  /// A parameter's value, range and label, as the report lists them.
  Json describe(const std::string& name);

 private:
  Scope* owner(const std::string& name);
  const Json& resolved(const std::string& name);
  Json compute(const std::string& name, const Json& declaration);

  Scope* outer_;
  Reader reader_;
  Json declarations_ = Json::object();
  std::map<std::string, Json> values_;
  std::vector<std::string> evaluating_;
};

}  // namespace trammel
