// Python's own functions, methods and operators, and the math module.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "script/running/value.hpp"

namespace trammel::script {

const std::vector<std::string>& builtInNames();
bool isBuiltIn(const std::string& name);
std::optional<Value> constantNamed(const std::string& name);

/// Calls a function that the script gave, such as a `key`.
using Apply = std::function<Value(const Value& function, const Value& argument)>;

Value callBuiltIn(Heap& heap, const std::string& name, const Given& given, const Apply& apply);
Value callMethod(Heap& heap, const Value& owner, const std::string& name, const Given& given);
/// Any operator between two values but `and` and `or`.
Value operate(Heap& heap, const Value& left, const std::string& sign, const Value& right);
/// `bounds` are the start, the stop and the step.
Value sliced(Heap& heap, const List& list, const Values& bounds);

}  // namespace trammel::script
