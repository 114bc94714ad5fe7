#include "cadquery/tables.hpp"

#include <format>

#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
#include "document/formula.hpp"
#include "document/text.hpp"
#include "standards/keys.hpp"
#include "standards/threads.hpp"

namespace trammel {
namespace {

constexpr int kLargestScrew = 100;
constexpr int kSmallestShaft = 6;
constexpr int kLargestShaft = 200;

/// What `{inside}` may turn into.
std::vector<std::string> fillsOf(const std::string& inside, Variables& variables) {
  const tree::Parameter* declared = variables.declarationOf(inside);
  if (declared != nullptr && declared->isFreeText) return {variables.valueOf(inside).plain()};
  if (declared != nullptr && declared->choices) return declared->choiceNames();
  std::vector<std::string> fills;
  for (int tenths = 10; tenths <= 10 * kLargestScrew; tenths += tenths < 50 ? 1 : 10)
    fills.push_back(show(tenths / 10.0));
  return fills;
}

std::string rowOf(const ThreadSize& size) {
  const std::vector<std::pair<std::string, double>> figures = {{"diameter", size.diameter},
                                                               {"pitch", size.pitch},
                                                               {"tapped", size.tapDrill},
                                                               {"close", size.closeClearance},
                                                               {"clearance", size.normalClearance},
                                                               {"loose", size.looseClearance},
                                                               {"counterbore_diameter", size.counterboreDiameter},
                                                               {"counterbore_depth", size.counterboreDepth},
                                                               {"countersink_diameter", size.countersinkDiameter},
                                                               {"countersink_angle", size.countersinkAngle}};
  std::string row;
  for (const auto& [name, figure] : figures) {
    if (figure > 0) row += std::format("{}\"{}\": {:.10g}", row.empty() ? "" : ", ", name, figure);
  }
  return "{" + row + "}";
}

}  // namespace

std::string ScrewTable::lookUp(const tree::Value& written, Variables& variables) {
  if (written.isComputed()) throw python::inexpressible("the formula " + written["formula"].quoted());
  const std::vector<Template::Piece>& pieces = written.pattern().pieces;
  const std::optional<Formula>& inside = pieces[0].fill;
  if (!inside) {
    const std::string text = written.plain();
    rows_[lower(text)] = rowOf(threadSize(text));
    return "SCREWS[" + python::literal(lower(text)) + "]";
  }
  bool found = false;
  for (const std::string& fill : pieces.size() == 2 ? fillsOf(inside->text(), variables) : std::vector<std::string>{}) {
    const std::string name = pieces[0].literal + fill + pieces[1].literal;
    try {
      const std::string row = rowOf(threadSize(name));
      rows_[lower(name)] = row;
      found = true;
    } catch (const Error&) {
      continue;  // Not every number is a screw's size.
    }
  }
  if (!found)
    throw python::inexpressible("the standard " + written.quoted() + ", which is put together from several parameters");
  return "SCREWS[" + textCode(written, variables) + ".lower()]";
}

std::string ScrewTable::source() const {
  std::vector<std::string> rows;
  rows.reserve(rows_.size());
  for (const auto& [name, row] : rows_) rows.push_back(python::literal(name) + ": " + row);
  return rows.empty() ? "" : python::enclosed("SCREWS = {", rows, "}") + "\n\n\n";
}

std::string keyTable() {
  std::vector<std::string> rows;
  for (int shaft = kSmallestShaft; shaft <= kLargestShaft; ++shaft) {
    const KeySize key = keyForShaft(shaft);
    if (shaft < kLargestShaft && keyForShaft(shaft + 1).width == key.width) continue;
    rows.push_back(std::format("({}, {}, {}, {})", shaft, key.width, key.shaftDepth, key.hubDepth));
  }
  return "# DIN 6885: the largest shaft, the key's width, and the depths in shaft and hub.\n" +
         python::enclosed("KEY_SIZES = [", rows, "]") + "\n";
}

}  // namespace trammel
