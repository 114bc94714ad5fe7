// One call, as a step or a check.
#pragma once

#include <optional>

#include "script/reading/names.hpp"

namespace trammel::script {

/// A call of a skill or a macro. The step has an id only if the call gives one. `added` joins its arguments.
Json readStep(const Node& call, const Namespace& names, const Json& added = Json::object());
/// `check.NAME(...)`.
Json readCheck(const Node& call, const Namespace& names);
bool isCheck(const Node& call);

/// The call that `plate += cylinder(...)` or `plate -= tool` stands for, if the right side is a body.
std::optional<Node> callOfUpdate(const Node& update, const Namespace& names);
/// Whether a step changes a body in place, so that in `plate = hole(plate.top, 5)` the name may stay the body's.
bool changesInPlace(const Json& step, const Namespace& names);

/// A macro's parameters, as the arguments of a call.
Arguments argumentsOfMacro(const Json& macro);
/// The argument whose faces or edges tell which body a step changes. Null if there is none.
const Argument* subjectOf(const Declaration& skill, const std::function<bool(const std::string&)>& isGiven);

}  // namespace trammel::script
