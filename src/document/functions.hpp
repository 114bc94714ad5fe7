// The operators and functions of expressions, which a script's code shares.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace trammel {

/// A comparison gives 1 or 0.
double applied(double left, std::string_view sign, double right);

/// How many values a function takes, or 0 for one or more. Nothing if there is no such function.
std::optional<size_t> arityOf(const std::string& function);
double called(const std::string& function, const std::vector<double>& values);
std::vector<std::string> functionNames();

}  // namespace trammel
