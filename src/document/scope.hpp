#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "document/dimension.hpp"
#include "document/tree.hpp"

namespace trammel {

/// Parameters, evaluated when first used, over those of the enclosing scope.
class Scope : public Names {
 public:
  /// Measures the model; the scope is the one whose expression asks, for indices such as `bolts[i]`.
  using Reader = std::function<double(const std::string& function, const std::string& selector,
                                      const std::string& field, Scope& asking)>;
  /// Runs the Python of a computed value, and gives a value of that type as it would be written.
  using Calculator = std::function<Json(const std::string& code, const Type& type, Scope& asking)>;

  struct Amount {
    double value;
    std::optional<Powers> dimension;
  };

  explicit Scope(Scope* outer = nullptr, Reader reader = {}) : outer_(outer), reader_(std::move(reader)) {}
  /// For this scope and those within it.
  void calculateWith(Calculator calculator) { calculator_ = std::move(calculator); }

  /// Adds parameters of a tree, which must outlive the scope.
  void include(const std::vector<tree::Parameter>& parameters);
  /// Reads and adds an object of parameters.
  void declare(const Json& parameters);
  /// Adds a plain number, such as the index `i`.
  void declareIndex(const std::string& name, size_t index);
  /// Replaces a declared parameter's value, keeping its range. A number may bring its dimension.
  void set(const std::string& name, const Json& value, std::optional<Powers> dimension = {});
  /// Whether a parameter holds text: one of its `choices`, or a `text` of its own.
  bool isText(const std::string& name) const;
  bool wasRead(const std::string& name) const;
  bool declares(const std::string& name) const { return entries_.contains(name); }
  /// Evaluates a parameter now.
  void require(const std::string& name) { resolved(name); }
  const std::vector<std::string>& declaredNames() const { return names_; }

  double number(const std::string& name, const std::string& field) override;
  double measure(const std::string& function, const std::string& selector, const std::string& field) override;
  /// A number, or an expression's value. `unit` is "mm", "deg", or empty where any will do.
  Amount amountOf(const tree::Value& given, std::string_view unit = "");
  Amount amountOf(const Formula& formula, std::string_view unit);
  double valueOf(const Json& given) { return amountOf(tree::Value(given)).value; }
  /// A text, with each `{name}` or `{expression}` replaced.
  std::string textOf(const tree::Value& given);
  std::string fill(const std::string& text) { return textOf(tree::Value(text)); }
  /// What a computed value comes to, bound to the type.
  tree::Value computed(const tree::Value& given, const Type& type);
  /// A parameter's value, range and label, as the report lists them.
  Json describe(const std::string& name);

 private:
  struct Entry {
    const tree::Parameter* declared = nullptr;
    /// In place of the declared value.
    tree::Value given{};
    std::optional<Powers> dimension{};
    /// A number or a text, once it is evaluated.
    Json value{};
    std::optional<Error> fault{};

    const tree::Value& written() const { return given ? given : declared->value; }
  };
  struct Owned;

  Entry& add(const std::string& name, const tree::Parameter& declared);
  Scope* owner(const std::string& name);
  const Json& resolved(const std::string& name);
  void compute(const std::string& name, Entry& entry);

  Scope* outer_;
  Reader reader_;
  Calculator calculator_;
  std::vector<std::string> names_;
  std::map<std::string, Entry> entries_;
  std::vector<std::shared_ptr<const Owned>> owned_;
  std::vector<std::string> evaluating_;
};

}  // namespace trammel
