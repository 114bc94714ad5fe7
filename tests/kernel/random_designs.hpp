#pragma once

#include "design.hpp"

#include <random>

#include <OSD.hxx>

namespace trammel {

class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  /// In halves, so that faces often coincide or are tangent. The engine's raw output is the same on every platform.
  double number(int low, int high) { return low + static_cast<double>(random_() % (2 * (high - low) + 1)) / 2; }
  std::string pick(const std::vector<std::string>& options) { return options[random_() % options.size()]; }

  Design solid(const Design& design, const std::string& id, const std::string& combining) {
    const std::array<double, 6> n = {number(-6, 6), number(-6, 6), number(-4, 8),
                                     number(4, 16), number(4, 16), number(4, 16)};
    const std::string head = std::format("{{{}'at': [{}, {}, {}], ", combining, n[0], n[1], n[2]);
    const std::string skill = pick({"box", "box", "cylinder", "cylinder", "sphere", "cone"});
    if (skill == "box") return design.then(id, skill, head + std::format("'size': [{}, {}, {}]}}", n[3], n[4], n[5]));
    if (skill == "sphere") return design.then(id, skill, head + std::format("'diameter': {}}}", n[3]));
    return design.then(
        id, skill,
        head + std::format("'diameter': {}, 'height': {}, 'axis': '{}'}}", n[3], n[4], pick({"X", "Y", "Z"})));
  }

  Design step(const Design& design, const std::string& id) {
    const std::string skill = pick({"add", "cut", "cut", "hole", "fillet", "chamfer", "shell", "pocket"});
    const std::string face = pick({">Z", "<Z", ">X", "<Y"});
    const std::array<double, 4> n = {number(1, 5), number(-7, 7), number(-7, 7), number(1, 9)};
    if (skill == "add" || skill == "cut") return solid(design, id, "'body': 'a', 'mode': '" + skill + "', ");
    if (skill == "hole")
      return design.then(
          id, skill,
          std::format("{{'body': 'a', 'on': '{}', 'diameter': {}, 'at': [[{}, {}]]}}", face, n[0], n[1], n[2]));
    if (skill == "shell")
      return design.then(id, skill, std::format("{{'body': 'a', 'open': '{}', 'thickness': {}}}", face, n[0] / 2));
    if (skill == "pocket")
      return design.then(
          id, skill,
          std::format("{{'body': 'a', 'on': '{}', 'depth': {}, 'profile': [{{'rect': [6, {}], 'at': [{}, {}]}}]}}",
                      face, n[3], n[0], n[1], n[2]));
    return design.then(id, skill,
                       std::format("{{'body': 'a', 'edges': '{}', '{}': {}}}", pick({face, "|Z", "concave", "%CIRCLE"}),
                                   skill == "fillet" ? "radius" : "distance", n[0] / 2));
  }

 private:
  std::mt19937 random_;
};

inline unsigned seedCount() {
  const char* asked = std::getenv("TRAMMEL_SEEDS");
  return asked != nullptr ? std::stoul(asked) : 12;
}

/// Six random steps on a block. Each either leaves a valid solid or is refused clearly, and is then left out.
inline Design randomDesign(unsigned seed) {
  // OCCT's blends and shells follow a null pointer on some of these. In WebAssembly that is no crash.
  OSD::SetSignal(false);
  Generator generator(seed);
  Design design = Design().then("a", "box", "{'size': [20, 18, 12]}");
  for (int at = 0; at < 6; ++at) {
    const Design next = generator.step(design, "s" + std::to_string(at));
    const Json report = next.report();
    const Json& step = report["steps"].back();
    EXPECT_EQ(report["bodies"][0]["valid"], true) << next.document;
    if (step["ok"] == false) EXPECT_TRUE(refuses(next, step["error"]["code"])) << next.document;
    if (report["ok"] == true) design = next;
  }
  return design;
}

inline Body bodyOf(const Design& design) {
  static Memory memory;
  const Build built = build(design.document, Json::object(), Stages(Json::array(), [](const std::string&) {}), memory);
  EXPECT_EQ(built.report["ok"], true) << troubleIn(built.report);
  return built.model.bodies().at(0);
}

}  // namespace trammel
