// Stands in for AppCont_ContMatrices_4.cxx, whose table of these values would be a tenth of the kernel's download.
#include <algorithm>

#include <AppCont_ContMatrices.hxx>
#include <math.hxx>
#include <math_Matrix.hxx>

/// Each Bernstein polynomial of order `classe`, by row, at each of Gauss's points on [0, 1], in rising order.
void VBernstein(const int classe, const int nbpoints, math_Matrix& M) {  // NOLINT(readability-identifier-naming)
  math_Vector points(1, nbpoints);
  math::GaussPoints(nbpoints, points);
  std::sort(&points(1), &points(nbpoints) + 1);
  for (int column = 1; column <= nbpoints; ++column) {
    const double t = (1 + points(column)) / 2;
    M(1, column) = 1;
    for (int order = 2; order <= classe; ++order) {
      M(order, column) = t * M(order - 1, column);
      for (int row = order - 1; row > 1; --row) M(row, column) = (1 - t) * M(row, column) + t * M(row - 1, column);
      M(1, column) *= 1 - t;
    }
  }
}
