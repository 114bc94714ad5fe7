#pragma once

#include <optional>
#include <vector>

#include "request/figures.hpp"

namespace trammel::request {

constexpr double kInch = 25.4;

/// Takes in the unit that follows a figure, if there is one.
void readUnit(const Tokens& tokens, Figure& figure);

/// The units of "in inches" and "units: cm", in millimetres.
std::vector<double> declaredUnits(const Tokens& tokens);

/// Gives bare figures the unit of their list or of the request, and decides what "8 in diameter" means.
/// `rival` differs from `declared` where the request declares two units.
void settleUnits(const Tokens& tokens, std::vector<Figure>& figures, std::optional<double> declared,
                 std::optional<double> rival);

}  // namespace trammel::request
