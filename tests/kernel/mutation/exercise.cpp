#include "mutation/exercise.hpp"

#include <algorithm>

#include "benchmark/catalogue.hpp"
#include "benchmark/tasks.hpp"
#include "document/scope.hpp"

namespace trammel::mutation {
namespace {

constexpr uint32_t kSeed = 14;

Json unchecked(Json design) {
  design.erase("checks");
  return design;
}

bool hasStep(const Json& design, const Json& id) {
  return std::ranges::any_of(design["steps"], [&](const Json& step) { return step["id"] == id; });
}

/// The generator writes "an 8 mm hole" where its wording has "a".
bool holds(std::string request, std::string sentence) {
  for (std::string* text : {&request, &sentence}) {
    text->insert(0, " ");
    for (size_t at = text->find(" an "); at != std::string::npos; at = text->find(" an ")) text->erase(at + 2, 1);
  }
  return request.find(sentence) != std::string::npos;
}

/// The entry's wording that, with the design's values, is found in the request.
std::string wordingIn(const std::string& request, const Json& entry, const Json& design) {
  Scope scope;
  scope.declare(design["parameters"]);
  for (const Json& wording : entry["text"]) {
    if (holds(request, scope.fill(wording))) return wording;
  }
  return "";
}

std::vector<Piece> piecesOf(const Json& design, const std::string& request) {
  const Json& base = *std::ranges::find(benchmark::bases(), design["steps"][0]["id"],
                                        [](const Json& entry) -> const Json& { return entry["id"]; });
  std::vector<Piece> pieces{{base, wordingIn(request, base, design)}};
  for (const Json& feature : benchmark::features()) {
    if (!hasStep(design, feature["id"])) continue;
    for (size_t place = 0; place < base["places"].size(); ++place) {
      const Json entry = benchmark::placed(feature, base, place);
      const auto isThere = [&](const Json& step) { return std::ranges::count(design["steps"], step) > 0; };
      if (entry.is_null() || !std::ranges::all_of(entry["steps"], isThere)) continue;
      pieces.push_back({entry, wordingIn(request, entry, design)});
      break;
    }
  }
  return pieces;
}

}  // namespace

std::string Exercise::requests() const {
  std::string all;
  for (const Json& turn : turns) all += (all.empty() ? "" : " THEN ") + turn["text"].get<std::string>();
  return all;
}

Exercise exerciseOf(const std::string& track, uint32_t index) {
  const Json task = benchmark::generateTask(track, kSeed, index);
  Exercise exercise{track + " " + std::to_string(index), Json::array()};
  if (task.contains("start")) exercise.design = unchecked(task["start"]);
  for (size_t at = 0; at < std::min<size_t>(task["requests"].size(), 2); ++at) {
    exercise.before = exercise.design;
    exercise.design = unchecked(task["answers"][at]);
    exercise.turns.push_back({{"text", task["requests"][at]}});
    if (!exercise.before.is_null()) exercise.turns.back()["before"] = exercise.before;
  }
  const std::string request = exercise.turns.back()["text"];
  exercise.pieces = piecesOf(exercise.design, request);
  exercise.isFramed = task.contains("start") || holds(request, exercise.pieces[0].entry["frame"]);
  return exercise;
}

}  // namespace trammel::mutation
