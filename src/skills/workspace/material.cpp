#include <algorithm>

#include "skills/registry.hpp"

namespace trammel {
namespace {

using namespace type;

struct Material {
  const char* name;
  /// kg/m³, typical of the family.
  double density;
  const char* colour;
};

constexpr auto kMaterials = std::to_array<Material>({{"steel", 7850, "#9aa3ad"},
                                                     {"stainless steel", 8000, "#b9bfc6"},
                                                     {"cast iron", 7200, "#6d7075"},
                                                     {"aluminium", 2700, "#c6cbd1"},
                                                     {"brass", 8500, "#c9a74e"},
                                                     {"bronze", 8800, "#b07f45"},
                                                     {"copper", 8960, "#c47a52"},
                                                     {"titanium", 4430, "#8f9096"},
                                                     {"abs", 1040, "#e4e0d4"},
                                                     {"pla", 1240, "#6fa8dc"},
                                                     {"petg", 1270, "#7cc4c0"},
                                                     {"nylon", 1140, "#ece7d8"},
                                                     {"acetal", 1410, "#f1f1ed"},
                                                     {"polycarbonate", 1200, "#c4dbe6"},
                                                     {"pvc", 1400, "#8d969c"},
                                                     {"rubber", 1100, "#34363a"},
                                                     {"concrete", 2400, "#b3b0a7"},
                                                     {"glass fibre", 1800, "#cfd8c3"}});

std::string spelling(const std::string& written) {
  static const std::map<std::string, std::string> others = {
      {"aluminum", "aluminium"}, {"stainless", "stainless steel"}, {"pom", "acetal"},
      {"mild steel", "steel"},   {"fiberglass", "glass fibre"},    {"gray", "grey"}};
  std::string name = lower(written);
  std::ranges::replace(name, '_', ' ');
  return others.contains(name) ? others.at(name) : name;
}

std::string colourOf(const std::string& written) {
  static const std::map<std::string, std::string> named = {
      {"red", "#c8423b"},    {"orange", "#e5893a"}, {"yellow", "#e6c340"}, {"green", "#4f9d5d"}, {"blue", "#3f74c4"},
      {"purple", "#8459b3"}, {"black", "#2a2c30"},  {"grey", "#8b9097"},   {"white", "#f2f2f0"}};
  std::string colour = spelling(written);
  if (named.contains(colour)) return named.at(colour);
  if (colour.size() == 4) colour = {colour[0], colour[1], colour[1], colour[2], colour[2], colour[3], colour[3]};
  if (colour.size() == 7 && colour[0] == '#' && colour.find_first_not_of("0123456789abcdef", 1) == std::string::npos)
    return colour;
  throw Error("bad_value", quote(written) + " is not a colour",
              R"(Write "#rrggbb", or red, orange, yellow, green, blue, purple, black, grey or white.)");
}

Appearance changed(Appearance appearance, const Args& args) {
  if (args["name"]) {
    const std::string name = spelling(args["name"].text());
    const auto known =
        std::ranges::find_if(kMaterials, [&](const Material& material) { return name == material.name; });
    if (known == kMaterials.end() && !args["density"]) {
      std::vector<std::string> names;
      for (const Material& material : kMaterials) names.emplace_back(material.name);
      throw Error("unknown_material", "The density of " + quote(name) + " is not known",
                  "Give its density in kg/m³. " + suggest(name, names));
    }
    appearance.material = args["name"].text();
    if (known != kMaterials.end()) {
      appearance.density = known->density;
      if (appearance.colour.empty()) appearance.colour = known->colour;
    }
  }
  if (args["density"] && args["density"].number() < 25) {
    throw Error("bad_value", "A density of " + show(args["density"].number()) + " kg/m³ is lighter than foam",
                "If that is g/cm³, multiply it by 1000.");
  }
  appearance.density = args["density"].numberOr(appearance.density);
  if (args["colour"]) appearance.colour = colourOf(args["colour"].text());
  if (args["part"]) appearance.partName = args["part"].text();
  return appearance;
}

Outcome material(const Call& call) {
  Outcome outcome{call["body"].bodies()};
  double mass = 0;
  for (Body& body : outcome.bodies) {
    body.appearance = changed(body.appearance, call.args());
    mass += body.mass();
  }
  if (mass > 0) outcome.notes.push_back(show(mass) + " g");
  return outcome;
}

}  // namespace

Skills materialSkills() {
  std::vector<std::string> names;
  for (const Material& material : kMaterials) names.emplace_back(material.name);
  return {
      {Level::Workspace,
       {"material",
        "Sets material, density, colour and part name",
        {required("body", either({bodies(), list(bodies())})),
         optional("name", text(), "Any name with a density, or one of " + listOf(names, names.size())),
         optional("density", positive(), "kg/m³"), optional("colour", text(), R"("#rrggbb" or a plain colour's name)"),
         optional("part", text(), "Its name in the bill of materials")},
        R"({"body": "plate", "name": "aluminium", "colour": "blue"})"},
       "",
       material}};
}

}  // namespace trammel
