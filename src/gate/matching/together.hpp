#pragma once

// The parts of `findTogether`: claims about several features at once.
#include "gate/matching/trial.hpp"

namespace trammel::gate {

std::vector<Line> marksOn(const Items& items);
gp_Pnt middleOf(const Items& items);
Items drillingsOf(const Items& items);
size_t placesOf(const Trial& trial);

Finding findGrid(const Trial& trial, const Items& all, const Claim& claim);
Finding findMargin(const Trial& trial, const Items& items, const Claim& claim);
Finding findRun(const Trial& trial, const Items& items, const Claim& claim);
Finding findCircle(const Trial& trial, const Items& all, const Claim& claim);
Finding findEven(const Items& items, const Thing& thing, const Claim& claim);
Finding findOnEachSide(const Trial& trial, Items items, const Claim& claim, decltype(findGrid)& find);

Finding findPosition(const Trial& trial, const Items& items, const Claim& claim);
Finding findCentre(const Trial& trial, const Items& items, const Claim& claim);
Finding findOutermost(const Trial& trial, const Items& items, const Claim& claim);
Finding findOrder(const Trial& trial, const Item& section, const Claim& claim);
Finding findAtEachFlank(const Trial& trial, const Items& items, const Claim& claim);
Finding findInEach(const Trial& trial, const Items& items, const Claim& claim);

}  // namespace trammel::gate
