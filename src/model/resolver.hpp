#pragma once

#include "document/declaration.hpp"
#include "document/scope.hpp"
#include "model/args.hpp"
#include "model/model.hpp"

namespace trammel {

/// An imported file's bodies by its hash.
using AssetSource = std::function<std::vector<Body>(const std::string&)>;

/// Lower case, and the other spelling of names that have two.
std::string keyword(const std::string& written);
/// Whether a value has the JSON type, or for a choice the word, that picks this alternative.
bool picks(const Type& type, const Json& given);

/// Checks written arguments against their declarations, does their arithmetic, and gathers what they name.
class Resolver {
 public:
  Resolver(const Model& model, Inputs& inputs, AssetSource assets = {})
      : model_(model), inputs_(inputs), assets_(std::move(assets)) {}

  Json resolve(const Arguments& declared, const Json& given, Scope& scope);
  Json resolve(const Type& type, const Json& given, Scope& scope);
  /// `centre(selector).x` and its kin, for expressions.
  double measure(const std::string& function, const std::string& selector, const std::string& field, Scope& scope);

 private:
  Json object(const Arguments& declared, const Json& given, Scope& scope, const std::string& place);
  Json value(const Type& type, const Json& given, Scope& scope, const std::string& place);
  Json leaf(const Type& type, const Json& given, Scope& scope);
  Json bodies(const std::string& written, Scope& scope);
  Json selector(const std::string& written, Entity entity, Scope& scope);
  Json plane(const std::string& written, Scope& scope);
  Json axis(const Json& given, Scope& scope);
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
