#include <algorithm>

#include "skills/registry.hpp"
#include "standards/materials.hpp"

namespace trammel {
namespace {

using namespace type;

std::string colourOf(const std::string& written) {
  static const std::map<std::string, std::string> named = {
      {"red", "#c8423b"},    {"orange", "#e5893a"}, {"yellow", "#e6c340"}, {"green", "#4f9d5d"}, {"blue", "#3f74c4"},
      {"purple", "#8459b3"}, {"black", "#2a2c30"},  {"grey", "#8b9097"},   {"white", "#f2f2f0"}, {"gray", "#8b9097"}};
  std::string colour = lower(written);
  if (named.contains(colour)) return named.at(colour);
  if (colour.size() == 4) colour = {colour[0], colour[1], colour[1], colour[2], colour[2], colour[3], colour[3]};
  if (colour.size() == 7 && colour[0] == '#' && colour.find_first_not_of("0123456789abcdef", 1) == std::string::npos)
    return colour;
  throw Error("bad_value", quote(written) + " is not a colour",
              R"(Write "#rrggbb", or red, orange, yellow, green, blue, purple, black, grey or white.)");
}

Appearance changed(Appearance appearance, const Args& args) {
  if (args["name"]) {
    const std::string name = lower(args["name"].text());
    const Material* known = materialNamed(name);
    if (known == nullptr && !args["density"]) {
      std::vector<std::string> names;
      for (const Material& material : allMaterials()) names.emplace_back(material.name);
      throw Error("unknown_material", "The density of " + quote(name) + " is not known",
                  "Give its density in kg/m³. " + suggest(name, names));
    }
    appearance.material = args["name"].text();
    if (known != nullptr) {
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
  for (const Material& material : allMaterials()) names.emplace_back(material.name);
  return {
      {Level::Workspace,
       {"material",
        "Sets material, density, colour and part name",
        {required("body", either({bodies(), list(bodies())})),
         optional("name", text(), "Any name with a density, or one of " + listOf(names, names.size())),
         optional("density", positive(), "kg/m³"), optional("colour", text(), R"("#rrggbb" or a plain colour's name)"),
         optional("part", text(), "Its name in the bill of materials")},
        R"({"body": "plate", "name": "aluminium", "colour": "blue"})",
        {"body", "name"}},
       "",
       material}};
}

}  // namespace trammel
