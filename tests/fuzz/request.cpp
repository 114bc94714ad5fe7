#include <cmath>
#include <string>

#include "document/document.hpp"
#include "fuzzer.hpp"
#include "planner/dimensions.hpp"
#include "planner/plan.hpp"

void trammel::fuzz(const std::string& input) {
  try {
    for (const Json& dimension : dimensionsOf({input}))
      require(std::isfinite(dimension.at("value").get<double>()), "a figure is finite");
    const Json plan = planFromText(input);
    require(plan.contains("design") != plan.contains("error"), "a plan has either a design or an error");
    if (plan.contains("design")) requireDocument(plan["design"]);
  } catch (const Error& error) {
    require(false, std::string("any request can be read: ") + error.what());
  }
}
