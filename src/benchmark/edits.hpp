#pragma once

#include <optional>
#include <string>

#include "benchmark/sample.hpp"

namespace trammel::benchmark {

/// The ways in which IterCAD degrades a design, as the changes that mend them.
enum class Change { Resize, Move, Swap, Add, Remove };

/// Changes the sample and says how, or leaves it as it is where it has no room for that kind of change.
std::optional<std::string> change(Sample& sample, Change kind, Dice& dice);

}  // namespace trammel::benchmark
