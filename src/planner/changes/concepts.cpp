#include "planner/changes/concepts.hpp"

#include <array>
#include <iterator>
#include <sstream>

#include "request/tokens.hpp"

namespace trammel::planner {
namespace {

using request::among;

struct Synonyms {
  std::string_view spellings, meaning;
};

constexpr auto kSynonyms = std::to_array<Synonyms>({
    {"long lg len", "length"},
    {"wide broad breadth", "width"},
    {"high tall", "height"},
    {"deep", "depth"},
    {"thick thk", "thickness"},
    {"dia diam ø across", "diameter"},
    {"radii rad", "radius"},
    {"number num qty quantity", "count"},
    {"spacing spaced apart", "pitch"},
    {"outer external exterior overall total", "outside"},
    {"inner internal interior", "inside"},
    {"od", "outside diameter"},
    {"id", "inside diameter"},
    {"pcd bcd", "bolt circle"},
    {"center central middle", "centre"},
    {"teeth toothed", "tooth"},
    {"coil coils", "turn"},
    {"mod", "module"},
    {"bladed", "blade"},
    {"louver louvers", "louvre"},
});

std::vector<std::string> wordsOf(std::string_view text) {
  std::istringstream stream{std::string(text)};
  return {std::istream_iterator<std::string>(stream), {}};
}

}  // namespace

bool isPlural(const std::string& word) {
  return word == "teeth" ||
         (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us") && word != "axis");
}

std::vector<std::string> conceptsOf(const std::string& word) {
  for (const auto& [spellings, meaning] : kSynonyms) {
    if (among(word, spellings)) return wordsOf(meaning);
  }
  if (!isPlural(word)) return {word};
  if (word.ends_with("ies")) return {word.substr(0, word.size() - 3) + "y"};
  const bool hissed =
      word.ends_with("ches") || word.ends_with("shes") || word.ends_with("sses") || word.ends_with("xes");
  return {word.substr(0, word.size() - (hissed ? 2 : 1))};
}

bool isMeasure(const std::string& meaning) {
  return among(meaning, "length width height depth thickness diameter radius count pitch angle");
}

std::string usualMeasure(const std::string& thing) {
  if (among(thing, "hole bore pin post punch wire circle shaft journal hub boss cavity channel fan")) return "diameter";
  if (among(thing, "wall floor strip sheet")) return "thickness";
  return among(thing, "corner fillet bend") ? "radius" : "";
}

Concepts namesakesOf(const std::string& meaning) {
  for (const std::string_view group :
       {"box tray bin container case enclosure", "plate block board panel sheet slab bar cube",
        "spacer washer bush bushing sleeve standoff shim ring tube pipe", "rod shaft cylinder bar axle pin dowel",
        "disc disk coaster", "cup holder pot", "screw bolt", "gear cog pinion", "ball sphere"}) {
    if (!among(meaning, group)) continue;
    const std::vector<std::string> words = wordsOf(group);
    return {words.begin(), words.end()};
  }
  return {meaning};
}

}  // namespace trammel::planner
