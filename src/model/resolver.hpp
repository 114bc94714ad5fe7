#pragma once

#include "document/declaration.hpp"
#include "document/scope.hpp"
#include "model/args.hpp"
#include "model/model.hpp"

namespace trammel {

/// An imported file's bodies by its hash.
using AssetSource = std::function<std::vector<Body>(const std::string&)>;

/// Checks written arguments against their declarations, does their arithmetic, and gathers what they name.
class Resolver {
 public:
  Resolver(const Model& model, Inputs& inputs, AssetSource assets = {})
      : model_(model), inputs_(inputs), assets_(std::move(assets)) {}

  /// An object of the tree, which is bound to `declared`.
  Json resolve(const Arguments& declared, const tree::Value& given, Scope& scope);
  /// A bound value.
  Json resolve(const tree::Value& given, Scope& scope) { return value(given, scope, ""); }
  /// These two read and bind what is no part of a design, such as a request's selector.
  Json resolve(const Arguments& declared, const Json& given, Scope& scope);
  Json resolve(const Type& type, const Json& given, Scope& scope) { return resolve(tree::typed(given, type), scope); }
  /// `centre(selector).x` and its kin, for expressions.
  double measure(const std::string& function, const std::string& selector, const std::string& field, Scope& scope);

 private:
  Json object(const Arguments& declared, const tree::Value& given, Scope& scope, const std::string& place);
  Json value(const tree::Value& given, Scope& scope, const std::string& place);
  Json leaf(const tree::Value& given, Scope& scope);
  Json bodies(const tree::Value& given, Scope& scope);
  Json selector(const tree::Value& given, Entity entity, Scope& scope);
  Json plane(const tree::Value& given, Scope& scope);
  Json axis(const tree::Value& given, Scope& scope);
  std::string bound(const std::string& path) const;
  std::optional<Datum> datum(const std::string& written) const;
  std::string read(const std::string& body);

  const Model& model_;
  Inputs& inputs_;
  AssetSource assets_;
  /// The step's `body`, where selectors without names look.
  std::vector<std::string> subject_;
};

}  // namespace trammel
