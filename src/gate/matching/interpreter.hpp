#pragma once

// Figures whose words do not tell the solver what they are of. The planner may say, and the solid must still agree.
#include "document/json.hpp"
#include "gate/inventory/spans.hpp"
#include "gate/matching/matcher.hpp"

namespace trammel::gate {

/// Whether the planner may say what the figure is of, given what the solver found by itself.
bool isOpenToReading(const Inventory& inventory, const Things& things, size_t thing, const Claim& claim,
                     const Finding& found);

class Interpreter {
 public:
  /// `matches` hold the measurements that already stand for a figure.
  Interpreter(const Inventory& inventory, const Things& things, const std::vector<Match>& matches, const Json& document,
              const Json& report);

  /// By the parameters and checks that cover it, or the step that is named after its thing. Nothing where there is
  /// none.
  std::optional<Finding> interpret(const Thing& thing, const Claim& claim);
  /// A figure from a picture, by its label.
  Finding measure(const Claim& reading);
  /// Of a thing that the solver does not know: whether a step of its name has left faces on the solid.
  Finding findNamed(const Thing& thing) const;
  /// No face tells what it spells, so this asks the steps that left faces on the solid.
  Finding findLettering(const Claim& claim) const;

 private:
  std::optional<Finding> byLabel(const std::string& label, const Claim& claim, Role& role, Noun& noun);
  Finding overall(const Claim& claim) const;
  Finding bySpan(const Claim& claim, Role role, Noun noun, const std::vector<std::string>* steps);
  std::optional<Finding> byCheck(const Claim& claim);
  bool isUsed(const Finding& finding, const Claim& claim) const;
  Finding use(Finding finding, const Claim& claim, const std::string& reading);

  const Inventory& inventory_;
  const Things& things_;
  const std::vector<Match>& matches_;
  const Json& document_;
  const Json& report_;
  /// Those that the solver matched, and then those that the planner's readings did.
  std::map<Role, std::vector<Finding>> used_;
};

}  // namespace trammel::gate
