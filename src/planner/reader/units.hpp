#pragma once

#include <optional>
#include <vector>

#include "planner/reader/figures.hpp"

namespace trammel::planner {

constexpr double kInch = 25.4;

/// Takes in the unit that follows a figure, if there is one.
void readUnit(const Tokens& tokens, Figure& figure);

/// The unit of "in inches" or "units: cm", in millimetres.
std::optional<double> declaredUnit(const Tokens& tokens);

/// Gives bare figures the unit of their list or of the request, and decides what "8 in diameter" means.
void settleUnits(const Tokens& tokens, std::vector<Figure>& figures, std::optional<double> declared);

}  // namespace trammel::planner
