#include <cmath>
#include <string>

#include "document/document.hpp"
#include "fuzzer.hpp"
#include "gate/reading/reading.hpp"
#include "planner/plan.hpp"

void trammel::fuzz(const std::string& input) {
  try {
    const gate::Statement statement = gate::statementsOf(Json::array({{{"text", input}}}))[0];
    for (const gate::Claim& claim : statement.claims) require(std::isfinite(claim.value), "a figure is finite");
    // As a first request, and again as a change.
    gate::Things things = {{.noun = gate::Noun::Part}};
    for (const size_t turn : {0, 1}) gate::read(statement, {.turn = turn, .edits = turn > 0}, things);
    const Json plan = planFromText(input);
    require(plan.contains("design") != plan.contains("error"), "a plan has either a design or an error");
    if (plan.contains("design")) requireDocument(plan["design"]);
    const std::string first = "plate 100 x 50 x 3 with four 5 mm corner holes";
    const Json next = planFromText(input, {.design = planFromText(first)["design"], .earlier = {{first}}});
    if (next.contains("change")) requireDocument(next["change"]);
  } catch (const Error& error) {
    require(false, std::string("any request can be read: ") + error.what());
  }
}
