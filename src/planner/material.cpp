#include "planner/material.hpp"

#include <algorithm>

namespace trammel::planner {

Json readMaterial(std::vector<Fact>& facts, const Tokens& tokens, Draft& draft) {
  Json args = Json::object();
  std::string unknown;
  for (Fact& fact : facts) {
    if (fact.trait != Trait::Material) continue;
    const std::string text = tokens.typed(fact.first, fact.end);
    const bool colour = tokens.is(fact.first, "red orange yellow green blue purple black grey gray white");
    const std::string name = colour ? tokens[fact.first].text : std::string(fact.name);
    const char* field = colour ? "colour" : "name";
    fact.used = name.empty() || args.value(field, name) == name;
    if (name.empty()) unknown += (unknown.empty() ? "" : " ") + text;
    if (name.empty() || args.contains(field)) continue;
    args[field] = name;
    draft.read(colour ? "Colour" : "Material", name, text);
  }
  if (!unknown.empty()) draft.assume("“" + unknown + "”", "is not recorded, and adds nothing to its shape");
  return args;
}

Json takeMaterial(Wording& wording, Draft& draft) {
  std::vector<Fact> facts;
  for (const Term& term : termsOf(wording, commonVocabulary())) {
    facts.push_back({term.trait, {}, term.first, term.end, term.name});
  }
  Json args = readMaterial(facts, wording.tokens, draft);
  for (const Fact& fact : facts) {
    if (!fact.used) continue;
    size_t first = fact.first;
    while (wording.tokens.is(first - 1, "made out of from in to material")) --first;
    wording.setAside(first, fact.end);
  }
  return args;
}

bool setMaterial(Json& design, const Json& material) {
  Json& steps = design["steps"];
  const Json body = steps[0].value("id", Json());
  Json* own = nullptr;
  for (size_t at = 1; at < steps.size(); ++at) {
    if (!steps[at].contains("args") || steps[at]["args"].value("body", Json()) != body) return false;
    if (steps[at]["skill"] == "material" && !steps[at].contains("suppressed")) own = &steps[at]["args"];
  }
  if (own == nullptr) {
    std::string id = "material";
    while (std::ranges::any_of(steps, [&](const Json& step) { return step.value("id", Json()) == id; })) id += "_2";
    steps.push_back({{"id", id}, {"skill", "material"}, {"args", {{"body", body}}}});
    own = &steps.back()["args"];
  }
  if (material.contains("name")) own->erase("density");
  own->update(material);
  return true;
}

}  // namespace trammel::planner
