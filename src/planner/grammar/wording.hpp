#pragma once

#include <vector>

#include "request/figures.hpp"

namespace trammel::planner {

using namespace request;

/// A request as every reader of the planner takes it.
struct Wording {
  /// `unit` is that of bare figures, in millimetres. The request may declare another.
  explicit Wording(const std::string& text, std::optional<double> unit = {});

  Tokens tokens;
  std::optional<double> unit;
  std::vector<Figure> figures;
  /// For each token, whether it has been dealt with, and is to be passed over.
  std::vector<bool> aside;

  void setAside(size_t first, size_t end);
  /// The index of the figure that the token is part of.
  std::optional<size_t> figureAt(size_t at) const;
  /// The next token from `at` on that is a figure's or is set aside. No phrase reaches it.
  size_t limitFrom(size_t at) const;
};

}  // namespace trammel::planner
