// The values that the WebAssembly build computes, against the table in native OCCT.
#include <gtest/gtest.h>

#include <AppCont_ContMatrices.hxx>
#include <math.hxx>
#include <math_Matrix.hxx>

#include <algorithm>

namespace computed {
#include "../../wasm/occt/bernstein.cpp"  // NOLINT(bugprone-suspicious-include)
}

TEST(Bernstein, MatchesTheTable) {
  for (int order = 2; order <= 26; ++order) {
    for (int points = 1; points <= 24; ++points) {
      math_Matrix ours(1, order, 1, points), table(1, order, 1, points);
      computed::VBernstein(order, points, ours);
      VBernstein(order, points, table);
      for (int row = 1; row <= order; ++row) {
        for (int column = 1; column <= points; ++column)
          ASSERT_NEAR(ours(row, column), table(row, column), 1e-13) << order << " " << points;
      }
    }
  }
}
