#include "design.hpp"

namespace trammel {
namespace {

Design bored() {
  return Design("{'x': 10, 'n': 2}")
      .then("plate", "box", "{'size': [40, 30, 10]}")
      .then("bore", "hole",
            "{'body': 'plate', 'on': '>Z', 'diameter': 8, 'at': [['x', 5]], 'repeat': {'count': 'n', 'move': [-12, 0, "
            "0]}}");
}
Design pinned(double diameter, double height = 20) {
  return bored().then("pin", "cylinder",
                      std::format("{{'diameter': {}, 'height': {}, 'at': [10, 5, 0]}}", diameter, height));
}
Design shimmed(const std::string& mates) {
  return bored()
      .then("shim", "box", "{'size': [6, 4, 1], 'at': [0, -8, 50]}")
      .then("m", "mate", "{'body': 'shim', 'mates': [" + mates + "]}");
}

Design pegged() {
  return bored()
      .defining("place_peg",
                "{'count': 'count(bore.wall)', 'as': 'peg', 'requires': ['bore'], 'at': ['centre(bore[i].wall).x', "
                "'centre(bore[i].wall).y', 0],"
                " 'steps': [{'id': 'rod', 'skill': 'cylinder', 'args': {'diameter': 8, 'height': 'x + 5'}}], 'faces': "
                "{'tip': 'rod.top'},"
                " 'checks': [{'check': 'passes_through', 'body': 'rod', 'through': ['plate']}]}")
      .defining("cap_peg",
                "{'count': 1, 'requires': ['place_peg'], 'steps': [{'id': 'c', 'skill': 'chamfer', 'args': {'body': "
                "'peg[0]', 'edges': 'peg[0].tip', 'distance': 1}}]}");
}

}  // namespace

TEST(Interference, IsExactAndAlwaysOn) {
  EXPECT_TRUE(holds(pinned(8)));
  const Json overlap = pinned(8.02).report()["interferences"][0];
  EXPECT_NEAR(overlap["volume"].get<double>(), 10 * (disc(8.02) - disc(8)), 1e-6);
  EXPECT_TRUE(failsCheck(pinned(8.02), "plate and pin overlap by 2.516 mm³ around (10, 5, 5)"));
  EXPECT_TRUE(holds(pinned(8.02).checking("{'check': 'allow_overlap', 'between': ['pin', 'plate']}")));
  EXPECT_TRUE(failsCheck(cube().then("ball", "sphere", "{'diameter': 4, 'at': [0, 0, 5]}"), "33.51"));
  EXPECT_TRUE(failsCheck(cube().then("twin", "copy", "{'body': 'cube'}"), "1000"));
  const Design race =
      Design()
          .then("race", "cylinder", "{'diameter': 50, 'height': 5}")
          .then("g", "torus", "{'body': 'race', 'mode': 'cut', 'diameter': 36, 'tube_diameter': 6, 'at': [0, 0, 5]}");
  const Json balls =
      race.then("ball", "sphere", "{'diameter': 6, 'at': [18, 0, 5], 'repeat': {'count': 12, 'rotate': 30}}").report();
  EXPECT_EQ(balls["ok"], true);
  EXPECT_EQ(balls["loose"], Json::array());
}

TEST(Interference, IsTheSameInAPartOfManyFeatures) {
  const Design busy = Design()
                          .then("p", "box", "{'size': [100, 60, 10]}")
                          .then("h", "hole",
                                "{'body': 'p', 'on': '>Z', 'diameter': 4, 'counterbore': {'diameter': 8, 'depth': 2}, "
                                "'grid': {'count': [5, 2], 'pitch': [20, 30]}}")
                          .then("b", "cylinder",
                                "{'body': 'p', 'mode': 'add', 'diameter': 6, 'height': 5, 'at': [-40, 0, 10], "
                                "'repeat': {'count': 5, 'move': [20, 0, 0]}}")
                          .then("m", "move", "{'body': 'p', 'rotate': {'angle': 180}}");
  const auto shared = [&](const std::string& probe) {
    const Json report = busy.then("probe", "cylinder", probe).report();
    return report["interferences"].empty() ? 0 : report["interferences"][0]["volume"].get<double>();
  };
  EXPECT_EQ(shared("{'diameter': 4, 'height': 20, 'at': [20, 15, -5]}"), 0);
  EXPECT_NEAR(shared("{'diameter': 6, 'height': 20, 'at': [20, 15, -5]}"), 8 * (disc(6) - disc(4)), 1e-6);
  EXPECT_NEAR(shared("{'diameter': 2, 'height': 30, 'at': [-20, 0, -5]}"), 15 * disc(2), 1e-6);
  EXPECT_NEAR(shared("{'diameter': 2, 'height': 2, 'at': [10, 15, 4]}"), 2 * disc(2), 1e-6);
}

TEST(Interference, LetsAScrewIntoItsOwnThreadOnly) {
  const auto screwed = [](const std::string& thread, double z) {
    return cube()
        .then("h", "hole", "{'body': 'cube', 'on': '>Z', 'standard': 'M6', 'type': 'tapped', 'depth': 8}")
        .then("s", "cylinder", std::format("{{'diameter': 6, 'height': 12, 'at': [0, 0, {}]}}", z))
        .then("t", "thread", "{'body': 's', 'on': 's.side', 'standard': '" + thread + "'}");
  };
  EXPECT_TRUE(holds(screwed("M6", 3)));
  EXPECT_TRUE(failsCheck(screwed("M6x0.75", 3), "overlap"));
  EXPECT_TRUE(failsCheck(screwed("M6", 1), show(disc(6))));
}

TEST(Assembly, ReportsClearancePassageAndLooseParts) {
  EXPECT_EQ(pinned(7).report()["loose"], json("['plate', 'pin']"));
  EXPECT_EQ(pinned(8).report()["loose"], Json::array());
  EXPECT_TRUE(holds(pinned(7).checking("{'check': 'clearance', 'between': ['pin', 'plate'], 'min': 0.5}")));
  EXPECT_TRUE(
      failsCheck(pinned(7).checking("{'check': 'clearance', 'between': ['pin', 'plate'], 'min': 0.6}"), "is 0.5"));
  const std::string passes = "{'check': 'passes_through', 'body': 'pin', 'through': ['plate']}";
  EXPECT_TRUE(holds(pinned(7).checking(passes)));
  EXPECT_TRUE(failsCheck(pinned(7, 8).checking(passes), "stops 2 short"));
  EXPECT_TRUE(
      failsCheck(pinned(7).then("m", "move", "{'body': 'pin', 'by': [50, 0, 0]}").checking(passes), "no hole in line"));
}

TEST(Mate, SeatsAWasherAtAnyParameters) {
  const Design washer =
      bored()
          .then("w", "tube", "{'diameter': 10, 'inner_diameter': 8.4, 'height': 2, 'axis': 'X', 'at': [100, 40, 70]}")
          .then("m", "mate",
                "{'body': 'w', 'mates': [{'concentric': ['w.bore', 'bore[0].wall']}, {'against': ['w.bottom', "
                "'plate.top']}]}");
  EXPECT_TRUE(spans(washer, "w", "[5, 0, 10, 15, 10, 12]"));
  EXPECT_TRUE(spans(washer.with("x", 2), "w", "[-3, 0, 10, 7, 10, 12]"));
  EXPECT_TRUE(says(washer.summary(), "left free: 1 turn"));
  EXPECT_TRUE(holds(washer));
  EXPECT_TRUE(failsCheck(washer.then("shift", "move", "{'body': 'plate', 'by': [1, 0, 0]}"), "no longer holds"));
}

TEST(Mate, ChangesWhatIsFreeAsLittleAsPossible) {
  EXPECT_TRUE(
      spans(shimmed("{'against': ['shim.bottom', 'plate.top'], 'gap': 2}"), "shim", "[-3, -10, 12, 3, -6, 13]"));
  EXPECT_TRUE(says(shimmed("{'against': ['shim.bottom', 'plate.top']}").summary(), "2 slides, 1 turn"));
  EXPECT_TRUE(spans(shimmed("{'against': ['shim.top', 'plate.top']}"), "shim", "[-3, -10, 10, 3, -6, 11]"));
  const Design fixed = shimmed(
      "{'against': ['shim.bottom', 'plate.top']}, {'flush': ['shim.left', 'plate.front']}, {'flush': ['shim.front', "
      "'plate.right'], 'gap': -1}");
  EXPECT_TRUE(spans(fixed, "shim", "[15, -15, 10, 19, -9, 11]"));
  EXPECT_TRUE(says(fixed.summary(), "fully fixed"));
}

TEST(Mate, HoldsDistancesAndAngles) {
  const Design turned =
      shimmed("{'against': ['shim.bottom', 'plate.top']}, {'angle': ['shim.left', 'plate.left'], 'equals': 30}");
  EXPECT_TRUE(holds(turned.checking("{'check': 'angle', 'between': ['shim.left', 'plate.left'], 'equals': 30}")
                        .checking("{'check': 'position', 'faces': 'shim.top', 'at': [[0, -8, 11]]}")));
  const Design post = bored().then("p", "cylinder", "{'diameter': 2, 'height': 5, 'at': [10, -60, 10]}");
  EXPECT_TRUE(
      spans(post.then("m", "mate", "{'body': 'p', 'mates': [{'distance': ['p.side', 'bore[0].wall'], 'equals': 15}]}"),
            "p", "[9, -11, 10, 11, -9, 15]"));
  EXPECT_TRUE(
      spans(post.then("m", "mate", "{'body': 'p', 'mates': [{'distance': ['p.side', 'plate.front'], 'equals': 3}]}"),
            "p", "[9, -19, 10, 11, -17, 15]"));
  const Design link =
      bored()
          .then("l", "box", "{'size': [12, 24, 2], 'at': [90, 0, 0]}")
          .then("eye", "hole", "{'body': 'l', 'on': '>Z', 'diameter': 3, 'at': [[90, -6], [90, 6]]}")
          .then("m", "mate",
                "{'body': 'l', 'mates': [{'concentric': ['eye[0].wall', 'bore[0].wall']}, {'concentric': "
                "['eye[1].wall', 'bore[1].wall']}, {'against': ['l.bottom', 'plate.top']}]}");
  EXPECT_TRUE(spans(link, "l", "[-8, -1, 10, 16, 11, 12]"));
}

TEST(Mate, NamesTheOnesThatConflict) {
  const Design clash = shimmed(
      "{'against': ['shim.bottom', 'plate.top']}, {'flush': ['shim.left', 'plate.left']}, {'against': ['shim.bottom', "
      "'plate.bottom']}");
  EXPECT_TRUE(refuses(clash, "mates_conflict", "plate.top), mates[2]"));
  EXPECT_TRUE(refuses(shimmed("{'against': ['plate.top', 'shim.bottom']}"), "wrong_body"));
  EXPECT_TRUE(refuses(shimmed("{'concentric': ['shim.top', 'bore[0].wall']}"), "not_round"));
}

TEST(Pattern, PlacesInstancesOfOnePart) {
  const auto pattern = [](const std::string& args) {
    return bored()
        .then("pin", "cylinder", "{'diameter': 8, 'height': 4, 'at': [0, 0, -4]}")
        .then("p", "pattern", "{'body': 'pin', " + args + "}");
  };
  EXPECT_TRUE(spans(pattern("'linear': {'count': 3, 'move': [9, 0, 0]}"), "p[2]", "[14, -4, -4, 22, 4, 0]"));
  EXPECT_TRUE(spans(pattern("'grid': {'count': [2, 3], 'pitch': [9, 10]}"), "p[5]", "[5, 16, -4, 13, 24, 0]"));
  EXPECT_TRUE(spans(pattern("'polar': {'count': 4, 'axis': 'bore[0].wall'}"), "p[2]", "[16, 6, -4, 24, 14, 0]"));
  const Design plugs = pattern("'holes': 'bore.wall'").with("n", 3);
  EXPECT_TRUE(spans(plugs, "p[2]", "[-18, 1, 6, -10, 9, 10]"));
  EXPECT_TRUE(holds(plugs.checking("{'check': 'count', 'faces': 'p.top', 'equals': 3}")));
  EXPECT_EQ(plugs.ask({{"op", "build"}, {"mesh", 0.1}}).result["scene"]["parts"].size(), 2);
  EXPECT_TRUE(refuses(pattern("'holes': 'plate.top'"), "selector_empty"));
}

TEST(Group, ScopesNamesAndSharesParts) {
  const Design units = plate().then(
      "u", "group",
      "{'at': [-10, 0, 5], 'repeat': {'count': 3, 'move': [10, 0, 0]}, 'parameters': {'d': 4}, 'faces': {'crown': "
      "'cap.top'}, 'steps': ["
      "{'id': 'post', 'skill': 'cylinder', 'args': {'diameter': 'd', 'height': 6}},"
      "{'id': 'cap', 'skill': 'extrude', 'args': {'on': 'post.top', 'distance': '1 + i', 'profile': [{'circle': 6}]}},"
      "{'id': 'h', 'skill': 'hole', 'args': {'body': 'plate', 'on': 'plate.top', 'diameter': 2}},"
      "{'id': 'c', 'skill': 'chamfer', 'args': {'body': 'plate', 'edges': 'h.wall and plate.bottom', 'distance': 0.3, "
      "'expect': 1}}]}");
  EXPECT_TRUE(hasVolume(units, 6000 + 18 * disc(4) + 6 * disc(6) - 15 * kPi - 3 * 0.09 * kPi * 1.1));
  EXPECT_TRUE(spans(units, "u[2]/cap", "[7, -3, 11, 13, 3, 14]"));
  EXPECT_TRUE(holds(units.checking(
      "{'check': 'position', 'faces': 'u[1].crown or u[2]/h.wall', 'at': [[0, 0, 13], [10, 0, null]]}")));
  EXPECT_EQ(units.ask({{"op", "build"}, {"mesh", 0.1}}).result["scene"]["parts"].size(), 5);
  EXPECT_TRUE(
      spans(units.then("again", "copy", "{'body': 'u[0]', 'by': [0, 9, 0]}"), "again/post", "[-12, 7, 5, -8, 11, 11]"));
}

TEST(Group, FailsAsAWhole) {
  const Design half = plate().then("g", "group",
                                   "{'steps': [{'id': 'h', 'skill': 'hole', 'args': {'body': 'plate', 'on': '>Z', "
                                   "'diameter': 2}}, {'id': 'bad', 'skill': 'sphere', 'args': {'diameter': -1}}]}");
  EXPECT_TRUE(refuses(half, "bad_value", "In g/bad"));
  EXPECT_TRUE(refuses(Design()
                          .defining("again", "{'steps': [{'id': 'a', 'skill': 'component', 'args': {'use': 'again'}}]}")
                          .then("a", "component", "{'use': 'again'}"),
                      "limit"));
}

TEST(Component, ExpandsADefinition) {
  const Design defined =
      bored().defining("plug",
                       "{'parameters': {'size': {'value': 'S', 'choices': {'S': {'d': 4}, 'L': {'d': 8}}}, 'h': "
                       "{'value': 2, 'max': 5}}, 'item': 'Plug {size}',"
                       " 'steps': [{'id': 'a', 'skill': 'cylinder', 'args': {'diameter': 'size.d', 'height': 'h', "
                       "'axis': '-Z'}}, {'id': 'm', 'skill': 'material', 'args': {'body': 'a', 'name': 'steel'}}]}");
  const Design plugs =
      defined.then("p", "component", "{'use': 'plug', 'set': {'size': 'l', 'h': 'x / 2'}, 'holes': 'bore.wall'}");
  EXPECT_TRUE(spans(plugs, "p[1]", "[-6, 1, 5, 2, 9, 10]"));
  const Json line = plugs.report()["bill"][1];
  EXPECT_EQ(line["part"], "Plug L");
  EXPECT_EQ(line["quantity"], 2);
  EXPECT_NEAR(line["mass"].get<double>(), 5 * disc(8) * 7.85e-3, 1e-9);
  EXPECT_TRUE(refuses(defined.then("p", "component", "{'use': 'plug', 'set': {'h': 6}}"), "parameter_out_of_range"));
  EXPECT_TRUE(
      refuses(defined.then("p", "component", "{'use': 'plug', 'set': {'sise': 'S'}}"), "unknown_parameter", "size"));
  EXPECT_TRUE(refuses(defined.then("p", "component", "{'use': 'plog'}"), "unknown_definition", "plug"));
}

TEST(Bill, KeepsTextAsText) {
  const auto bytes = cube()
                         .then("m", "material", R"({'body': 'cube', 'name': 'steel', 'part': '=1+1,\'x'})")
                         .ask({{"op", "export"}, {"format", "csv"}})
                         .bytes;
  EXPECT_TRUE(says(std::string(bytes.begin(), bytes.end()), "1,\"'=1+1,\"\"x\",1,\"steel\",7.85,7.85\r\n"));
}

TEST(Family, ResolvesItsNextInstance) {
  const Design one = pegged().then("a", "family", "{'use': 'place_peg'}");
  EXPECT_TRUE(failsCheck(one, "place_peg has 1 of 2"));
  const Design two = one.then("b", "family", "{'use': 'place_peg'}");
  EXPECT_TRUE(holds(two));
  EXPECT_EQ(two.report()["steps"].back()["resolved"]["instances"][0]["at"], json("[-2, 5, 0]"));
  EXPECT_TRUE(refuses(two.then("c", "family", "{'use': 'place_peg'}"), "family_exhausted"));
  EXPECT_TRUE(refuses(one.then("c", "family", "{'use': 'cap_peg'}"), "family_not_ready", "1 of 2"));
  EXPECT_TRUE(refuses(pegged().with("x", 4).then("a", "family", "{'use': 'place_peg'}"), "postcondition_failed",
                      "stops 1 short"));
}

TEST(Family, FollowsLaterEdits) {
  const Design all = pegged()
                         .then("a", "family", "{'use': 'place_peg', 'all': true}")
                         .then("b", "family", "{'use': 'cap_peg'}")
                         .with("n", 3)
                         .with("x", 12);
  EXPECT_TRUE(hasVolume(all, 12000 + 3 * 7 * disc(8) - kPi * (4 - 1.0 / 3)));
  EXPECT_TRUE(spans(all, "peg[2]", "[-16, 1, 0, -8, 9, 17]"));
}

}  // namespace trammel
