#include "geometry/largest.hpp"

#include <chrono>

#include <Standard_ErrorHandler.hxx>

#include "geometry/failure.hpp"

namespace trammel {
namespace {

/// The search stops early rather than spend the step's whole time budget.
constexpr std::chrono::seconds kSearchTime{6};
constexpr int kMostTries = 16;

Body guarded(double size, const std::function<Body(double)>& make) {
  try {
    // Natively, a null pointer in OCCT's offsets fails the step. Empty in WebAssembly.
    OCC_CATCH_SIGNALS
    return make(size);
  } catch (const Standard_Failure& failure) {
    throw Error("kernel_failure", "The kernel gave up: " + causeOf(failure), "");
  }
}

/// Three significant digits at most, so that the size that is reported is the size that was tried.
double tidy(double size) {
  const double unit = std::max(0.001, std::pow(10, std::floor(std::log10(size)) - 2));
  return std::round(size / unit) * unit;
}

double largestThatWorks(double fails, const std::function<Body(double)>& make) {
  const auto deadline = std::chrono::steady_clock::now() + kSearchTime;
  double works = 0;
  for (int tries = 0; tries < kMostTries && std::chrono::steady_clock::now() < deadline; ++tries) {
    const double size = tidy(works == 0 && tries > 0 ? fails / 4 : (works + fails) / 2);
    if (size <= works || size >= fails || size < 0.01) break;
    try {
      guarded(size, make);
      works = size;
    } catch (const Error&) {
      fails = size;
    }
  }
  return works;
}

}  // namespace

Body makeOrFindLargest(double size, const std::function<Body(double)>& make, const std::string& what,
                       const std::string& tooLarge, const std::string& impossible, const std::string& hint) {
  try {
    return guarded(size, make);
  } catch (const Error& error) {
    const std::string cause = "The " + what + " " + show(size) + " does not work. " + error.what();
    const double largest = largestThatWorks(size, make);
    if (largest == 0) throw Error(impossible, cause + ". Nor does any smaller " + what, hint);
    throw Error(tooLarge, cause + ". The largest " + what + " that works is " + show(largest),
                "Use " + show(largest) + " or less. " + hint);
  }
}

}  // namespace trammel
