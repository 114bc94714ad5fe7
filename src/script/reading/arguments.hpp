// What is typed in a call, as the JSON that its declaration takes.
#pragma once

#include <span>

#include "script/reading/phrases.hpp"

namespace trammel::script {

class ArgumentReader {
 public:
  ArgumentReader(const Namespace& names, bool isIndexed) : names_(names), phrases_(names, isIndexed) {}

  /// What only code can say is kept as `{"formula": ...}`.
  Json value(const Type& type, const Node& node) const;
  /// A call's arguments by name. Those that are None are null. Throws `NeedsCode` for `*` and `**`.
  Json arguments(const std::string& function, const Arguments& declared, const std::vector<std::string>& positional,
                 std::span<const Node> given) const;

 private:
  Json typed(const Type& type, const Node& node) const;
  Json list(const Type& type, const Node& node) const;
  Json object(const Type& type, const Node& node) const;
  Json constructed(const Type& type, const Argument& main, const Node& call) const;
  Json anything(const Node& node) const;
  const Type& alternative(const Type& type, const Node& node) const;
  bool isOneItem(const Type& item, const Node& sequence) const;

  const Namespace& names_;
  Phrases phrases_;
};

/// A value written out in full, as JSON has it.
Json literal(const Node& node);
/// The keywords that a dict, or a call of `dict`, stands for.
std::vector<Node> keywordsOf(const Node& dict);
Json withoutNulls(const Json& object);

}  // namespace trammel::script
