#pragma once

#include <set>
#include <string>
#include <vector>

/// Changing a design's parameters by their labels. A label and a request are compared as sets of concepts, so that
/// "Hole diameter", "hole_dia" and "the diameter of the holes" are the same.
namespace trammel::planner {

using Concepts = std::set<std::string>;

/// One spelling for each meaning, in the singular. "od" has two.
std::vector<std::string> conceptsOf(const std::string& word);

bool isPlural(const std::string& word);
/// "length", "diameter", "count" and the like.
bool isMeasure(const std::string& meaning);
/// What a size of this thing is, where no word says: a hole's diameter, a wall's thickness. Empty if nothing is usual.
std::string usualMeasure(const std::string& thing);
/// Other words for the part that a title names: a box may be called a tray.
Concepts namesakesOf(const std::string& meaning);

}  // namespace trammel::planner
