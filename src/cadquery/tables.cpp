#include "cadquery/tables.hpp"

#include <format>

#include "cadquery/expressions.hpp"
#include "cadquery/python.hpp"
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
  const Json declaration = variables.declarationOf(inside);
  const auto plain = [](const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); };
  if (declaration.contains("text")) return {plain(declaration["text"])};
  std::vector<std::string> fills;
  if (declaration.contains("choices")) {
    const Json& choices = declaration["choices"];
    for (const auto& [key, choice] : choices.items()) fills.push_back(choices.is_object() ? key : plain(choice));
    return fills;
  }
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

std::string ScrewTable::lookUp(const Json& written, Variables& variables) {
  const std::string text = written.is_string() ? written.get<std::string>() : written.dump();
  const size_t open = text.find('{');
  const size_t close = text.find('}', open);
  if (close == std::string::npos) {
    rows_[lower(text)] = rowOf(threadSize(text));
    return "SCREWS[" + python::literal(lower(text)) + "]";
  }
  bool found = false;
  for (const std::string& fill : fillsOf(text.substr(open + 1, close - open - 1), variables)) {
    const std::string name = text.substr(0, open) + fill + text.substr(close + 1);
    try {
      const std::string row = rowOf(threadSize(name));
      rows_[lower(name)] = row;
      found = true;
    } catch (const Error&) {
      continue;  // Not every number is a screw's size.
    }
  }
  if (!found)
    throw python::inexpressible("the standard " + quote(written) + ", which is put together from several parameters");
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
