#include "design.hpp"
#include "feature_text.hpp"

namespace trammel::features {
namespace {

Body bodyOf(const Design& design) {
  const Build build = Design::shared().built({Json{{"document", design.document}}});
  EXPECT_EQ(troubleIn(build.report), "");
  return build.model.bodies().at(0);
}

std::string all(const Design& design) { return featuresOf(bodyOf(design)); }

Design block() { return Design().then("p", "box", "{'size': [70, 44, 18]}"); }
Design rod() { return Design().then("p", "cylinder", "{'diameter': 20, 'height': 60}"); }

/// A step on the body `p`.
Design with(const Design& design, const std::string& skill, const std::string& args) {
  return design.then("s" + std::to_string(design.document["steps"].size()), skill, "{'body': 'p', " + args + "}");
}
Design drilled(const std::string& args) { return with(block(), "hole", "'on': 'p.top', " + args); }
Design milled(const std::string& args) { return with(block(), "pocket", "'on': 'p.top', " + args); }
Design extruded(const std::string& profile) {
  return Design().then("p", "extrude", "{'distance': 8, 'profile': [" + profile + "]}");
}

TEST(FeatureGraph, ReadsEachKindOfHole) {
  EXPECT_EQ(all(block()), "");
  EXPECT_EQ(all(drilled("'diameter': 6, 'at': [[0, 0], [20, 0]]")), "holes: 2× Ø6 through 18");
  EXPECT_EQ(all(drilled("'diameter': 6, 'depth': 7")), "holes: Ø6 blind 7");
  EXPECT_EQ(all(drilled("'diameter': 6, 'depth': 7, 'point': 118")), "holes: Ø6 blind 7 point 118");
  EXPECT_EQ(all(drilled("'diameter': 6, 'counterbore': {'diameter': 11, 'depth': 4}")),
            "holes: Ø6 through 18 bored Ø11 for 4");
  EXPECT_EQ(all(drilled("'diameter': 6, 'depth': 9, 'countersink': {'diameter': 10}")),
            "holes: Ø6 blind 9 sunk Ø10 at 90; chamfers: 2x2");
  const Design blended = with(drilled("'diameter': 12, 'depth': 7"), "fillet", "'edges': 's1.wall', 'radius': 1");
  EXPECT_EQ(all(blended), "holes: Ø12 blind 7; fillets: R1, R1 inside");
}

TEST(FeatureGraph, StartsAHoleAtItsMouth) {
  const Body plain = bodyOf(drilled("'diameter': 6, 'at': [[20, 5]]"));
  EXPECT_EQ(show(holesOf(plain)[0].axis.Location()) + show(holesOf(plain)[0].axis.Direction()), "(20, 5, 18)-Z");
  const gp_Trsf over = rotation(gp::OX(), 180);
  EXPECT_EQ(show(holesOf(plain.moved(over))[0].axis.Location()), "(20, -5, 0)");
  const Hole bored =
      holesOf(bodyOf(drilled("'diameter': 6, 'counterbore': {'diameter': 11, 'depth': 4}")).moved(over))[0];
  EXPECT_EQ(show(bored.axis.Location()) + show(bored.axis.Direction()), "(0, 0, -18)+Z");
  EXPECT_NEAR(bored.bore[0], 4, 1e-9);
}

TEST(FeatureGraph, CallsAHoleThroughOnlyIfARodPasses) {
  const Design blind = drilled("'diameter': 10, 'depth': 11");
  const auto holes = [](const Design& design) { return textOf(holesOf(bodyOf(design))); };
  EXPECT_EQ(holes(with(blind, "cylinder", "'mode': 'cut', 'diameter': 12, 'height': 6, 'at': [0, 0, 5]")),
            "Ø10 blind 13");
  EXPECT_EQ(holes(with(blind, "box", "'mode': 'cut', 'size': [20, 20, 4], 'at': [0, 0, 3]")), "Ø10 blind 11");
  EXPECT_EQ(holes(with(drilled("'diameter': 10"), "box", "'mode': 'add', 'size': [20, 20, 4], 'at': [10, 0, 18]")),
            "Ø10 blind 18");
  EXPECT_EQ(holes(with(block(), "cylinder", "'mode': 'cut', 'diameter': 12, 'height': 6, 'at': [0, 0, 5]")), "");
}

TEST(FeatureGraph, TakesNoCupForTheCounterboreOfItsDrain) {
  const auto drained = [](const std::string& skill, const std::string& size, const std::string& shell) {
    return bodyOf(with(with(Design().then("p", skill, size), "shell", shell), "hole",
                       "'on': 'p.bottom', 'diameter': 5, 'until': 'next'"));
  };
  const std::string cup = "{'diameter': 80, 'height': 100}";
  const std::string open = "'open': 'p.top', 'thickness': 3";
  EXPECT_EQ(textOf(holesOf(drained("cylinder", cup, open))), "Ø5 through 3, Ø74 blind 97");
  EXPECT_EQ(textOf(holesOf(drained("cone", "{'diameter': 60, 'top_diameter': 80, 'height': 100}", open))),
            "Ø5 through 3");
  EXPECT_EQ(textOf(holesOf(drained("cylinder", cup, "'thickness': 3"))), "Ø5 blind 97");
}

TEST(FeatureGraph, TakesNoObstructedBoreForAHole) {
  const auto filled = [](const std::string& skill, const std::string& args) {
    return bodyOf(with(drilled("'diameter': 10"), skill, "'mode': 'add', " + args));
  };
  EXPECT_EQ(textOf(holesOf(filled("box", "'min': [-8, -1, 7], 'max': [8, 1, 11]"))), "");
  EXPECT_EQ(textOf(holesOf(filled("box", "'min': [2, -1, 0], 'max': [8, 1, 18]"))), "");
  const Body dee = filled("box", "'min': [4.5, -8, 0], 'max': [8, 8, 18]");
  EXPECT_EQ(featuresOf(dee), "pockets: other through 18");
  for (const int height : {4, 9, 14}) {
    const Body barred =
        filled("cylinder", std::format("'diameter': 2, 'height': 16, 'axis': 'X', 'at': [-8, 0, {}]", height));
    EXPECT_EQ(textOf(holesOf(barred)), "") << height;
  }
}

TEST(FeatureGraph, TakesNoClosedCavityForAWayOutOrAPocket) {
  const auto hollowed = [](const Design& design) {
    return with(design, "box", "'mode': 'cut', 'size': [40, 20, 4], 'at': [0, 0, 4]");
  };
  EXPECT_EQ(all(hollowed(drilled("'diameter': 6, 'depth': 10, 'at': [[-10, 0], [10, 0]]"))), "holes: 2× Ø6 blind 10");
  EXPECT_EQ(all(hollowed(milled("'depth': 10, 'profile': [{'rect': [9, 9]}]"))), "pockets: 9x9 deep 10");
  EXPECT_EQ(all(hollowed(drilled("'diameter': 6"))), "holes: Ø6 through 10, Ø6 through 4");
  EXPECT_EQ(all(hollowed(milled("'until': 'through', 'profile': [{'rect': [9, 9]}]"))),
            "pockets: 9x9 through 10, 9x9 through 4");
  EXPECT_EQ(
      all(with(drilled("'diameter': 30, 'depth': 10"), "hole", "'on': 'p.bottom', 'diameter': 4, 'at': [[8, 0]]")),
      "holes: Ø30 blind 10, Ø4 through 8");
}

TEST(FeatureGraph, KeepsAHoleWholeWhereSomethingCrossesIt) {
  const Design bored = drilled("'diameter': 12");
  EXPECT_EQ(all(with(bored, "hole", "'on': 'p.front', 'diameter': 5, 'at': [[0, 9]]")),
            "holes: Ø12 through 18, Ø5 through 44");
  EXPECT_EQ(all(with(bored, "hole", "'on': 'p.front', 'diameter': 12, 'at': [[0, 9]]")),
            "holes: Ø12 through 18, Ø12 through 44");
  EXPECT_EQ(all(with(bored, "keyway", "'on': 's1.wall', 'width': 4, 'depth': 2")),
            "holes: Ø12 through 18; pockets: 18x4 deep 2 open 2 in round");
  EXPECT_EQ(all(with(bored, "groove", "'on': 's1.wall', 'at': 6, 'width': 2, 'depth': 1")),
            "holes: Ø12 through 18; grooves: bore Ø12 to 14 deep 1 wide 2/2");
  const Design channel = with(block(), "box", "'mode': 'cut', 'size': [80, 36, 20], 'at': [0, 0, 4]");
  EXPECT_EQ(all(with(channel, "hole", "'on': 'p.front', 'diameter': 5, 'at': [[0, 11]]")),
            "holes: 2× Ø5 through 4; pockets: 70x36 deep 14 open 2");
}

TEST(FeatureGraph, TakesNoGrooveOrPinForAHole) {
  EXPECT_EQ(all(milled("'depth': 4, 'profile': [{'circle': 20}, {'circle': 16, 'cut': true}]")),
            "rounds: Ø16 for 4; grooves: face Ø16 to 20 deep 4 wide 2/2");
  EXPECT_EQ(all(with(block(), "cylinder", "'mode': 'add', 'diameter': 6, 'height': 5, 'at': [0, 0, 18]")),
            "rounds: Ø6 for 5; bosses: Ø6 high 5");
  EXPECT_EQ(all(milled("'depth': 4, 'profile': [{'circle': 20}, {'rect': [5, 5], 'cut': true}]")),
            "bosses: 5x5 high 4; pockets: Ø20 deep 4");
}

TEST(FeatureGraph, BelievesAThreadAsFarAsTheFaceBearsItOut) {
  const auto threads = [](const Design& design) { return textOf(threadsOf(bodyOf(design))); };
  EXPECT_EQ(threads(drilled("'standard': 'M8', 'type': 'tapped', 'depth': 12")), "M8 in 12");
  EXPECT_EQ(threads(drilled("'diameter': 9")), "");
  const Design stud = with(rod(), "thread", "'on': 'p.side', 'standard': 'M20', 'from': 0, 'to': 30");
  EXPECT_EQ(threads(stud), "M20 on 30");
  EXPECT_EQ(threads(with(stud, "split", "'plane': 'XY', 'offset': 10, 'keep': 'back'")), "M20 on 10");
  const Body mislabelled = bodyOf(rod()).relabelled([](int /*face*/, FaceLabel& label) { label.thread = "M8"; });
  EXPECT_EQ(textOf(threadsOf(mislabelled)), "");
  const Design cut = with(rod(), "thread", "'on': 'p.side', 'standard': 'M20', 'from': 50, 'to': 60, 'modelled': true");
  EXPECT_EQ(threads(cut), "M20 on 10");
  EXPECT_EQ(textOf(roundsOf(bodyOf(cut))), "Ø20 for 60");
}

TEST(FeatureGraph, ReadsPocketsAsIfTheyHadNoBlends) {
  const Design pocket = milled("'depth': 7, 'profile': [{'rect': [40, 22], 'radius': 3}]");
  EXPECT_EQ(all(pocket), "pockets: 40x22 deep 7; fillets: 4× R3 inside");
  const Design blended = with(with(pocket, "fillet", "'edges': 's1.bottom', 'radius': 2"), "chamfer",
                              "'edges': 'inner(p.top)', 'distance': 1");
  EXPECT_EQ(all(blended), "pockets: 40x22 deep 7; fillets: 8× R2 inside, 4× R3 inside; chamfers: 8× 1x1");
  EXPECT_EQ(all(milled("'depth': 7, 'taper': 5, 'profile': [{'rect': [40, 22]}]")), "pockets: 40x22 deep 7");
  EXPECT_EQ(all(milled("'depth': 5, 'profile': [{'polygon': {'sides': 6, 'across_flats': 13}}]")),
            "pockets: 6-gon 13 deep 5");
  const Design slot = milled("'until': 'through', 'profile': [{'slot': {'overall': 30, 'width': 8}, 'angle': 20}]");
  EXPECT_EQ(all(slot), "pockets: obround 30x8 through 18");
  EXPECT_EQ(all(with(milled("'until': 'through', 'profile': [{'rect': [9, 9]}]"), "chamfer",
                     "'edges': 'inner(p.top) or inner(p.bottom)', 'distance': 1")),
            "pockets: 9x9 through 18; chamfers: 8× 1x1");
  EXPECT_EQ(all(milled("'depth': 5, 'profile': [{'rect': [20, 10], 'at': [35, 0]}]")), "pockets: 10x10 deep 5 open 1");
  EXPECT_EQ(all(milled("'until': 'through', 'profile': [{'slot': {'overall': 30, 'width': 8}, 'at': [35, 0]}]")),
            "pockets: obround 15x8 through 18 open 1");
}

TEST(FeatureGraph, ReadsAShaftFromShoulderToShoulder) {
  const Design bevelled = with(rod(), "chamfer", "'edges': 'p.top or p.bottom', 'distance': 1");
  EXPECT_EQ(all(with(bevelled, "groove", "'on': 'p.side', 'at': 10, 'width': 3, 'depth': 1.5")),
            "rounds: Ø20 for 60; grooves: shaft Ø17 to 20 deep 1.5 wide 3/3; chamfers: 2× 1x1");
  EXPECT_EQ(all(with(rod(), "keyway", "'on': 'p.side', 'from': 10, 'to': 40, 'width': 6, 'depth': 3")),
            "rounds: Ø20 for 60; pockets: obround 30x6 deep 3 in round");
  EXPECT_EQ(all(with(bevelled, "keyway", "'on': 'p.side', 'from': 40, 'width': 6, 'depth': 3")),
            "rounds: Ø20 for 60; pockets: other deep 3 open 1 in round; chamfers: 2× 1x1");
  // The chord of a Ø20 circle 2 below its top is 12.
  EXPECT_EQ(all(with(rod(), "box", "'mode': 'cut', 'min': [8, -20, 10], 'max': [20, 20, 40]")),
            "rounds: Ø20 for 60; pockets: 30x12 deep 2 open 2 in round");
  EXPECT_EQ(all(with(rod(), "box", "'mode': 'cut', 'min': [8, -20, -1], 'max': [20, 20, 61]")),
            "rounds: Ø20 for 60; pockets: 60x12 deep 2 open 4 in round");
  EXPECT_EQ(all(with(rod(), "box", "'mode': 'cut', 'min': [-20, -2, 10], 'max': [20, 2, 40]")),
            "rounds: Ø20 for 60; pockets: 30x4 through 20 in round");
  EXPECT_EQ(all(Design().then(
                "p", "revolve",
                "{'profile': [{'path': [[0, 0], [50, 0], [50, 3], [42, 8], [42, 12], [50, 17], [50, 20], [0, 20]]}]}")),
            "rounds: Ø100 for 20; grooves: shaft Ø84 to 100 deep 8 wide 14/4");
}

TEST(FeatureGraph, ReadsWhatStandsOnAFace) {
  const Design pad = with(block(), "box", "'mode': 'add', 'size': [20, 14, 5], 'at': [0, 0, 18]");
  EXPECT_EQ(all(with(with(pad, "fillet", "'edges': 'inner(p.top)', 'radius': 1"), "chamfer",
                     "'edges': 's1.top', 'distance': 1")),
            "bosses: 20x14 high 5; fillets: 4× R1 inside; chamfers: 4× 1x1");
  EXPECT_EQ(
      all(with(block(), "cone", "'mode': 'add', 'diameter': 16, 'top_diameter': 6, 'height': 9, 'at': [0, 0, 18]")),
      "rounds: Ø16 to 6 for 9; bosses: Ø16 to Ø6 high 9");
  EXPECT_EQ(all(with(block(), "sphere", "'mode': 'cut', 'diameter': 12, 'at': [0, 0, 18]")), "spheres: hollow Ø12");
  EXPECT_EQ(all(with(block(), "box", "'mode': 'add', 'min': [15, -10, 18], 'max': [35, 10, 24]")),
            "bosses: 20x20 high 6");
  const Design stub =
      with(rod(), "cylinder", "'mode': 'add', 'diameter': 10, 'height': 18, 'axis': 'X', 'at': [0, 0, 30]");
  const Body branch = bodyOf(with(stub, "fillet", "'edges': 's1.side and p.side', 'radius': 1.5"));
  EXPECT_EQ(textOf(bossesOf(branch)) + ", " + textOf(filletsOf(branch)), "Ø10 high 8, R1.5 inside");
  const Design angle = with(block(), "box", "'mode': 'cut', 'min': [-31, -30, 4], 'max': [40, 30, 20]");
  const Body braced = bodyOf(with(angle, "rib", "'plane': 'XZ', 'thickness': 8, 'path': [[-31, 12], [-23, 4]]"));
  EXPECT_EQ(textOf(ribsOf(braced)), "triangle 8x8 thick 8");
  EXPECT_EQ(textOf(chamfersOf(braced)), "");
}

TEST(FeatureGraph, CountsTheFinsAtTheEndsOfARow) {
  const auto finned = [](int count, double pitch) {
    const std::string args = std::format(
        "'mode': 'add', 'size': [2, 44, 12], 'at': ['{} * i - 34', 0, 18], 'repeat': {{'count': {}}}", pitch, count);
    return textOf(ribsOf(bodyOf(with(block(), "box", args))));
  };
  EXPECT_EQ(finned(5, 17), "5× 44x12 thick 2");
  EXPECT_EQ(finned(2, 68), "");
  EXPECT_EQ(finned(3, 34), "44x12 thick 2");
}

TEST(FeatureGraph, PartsACavityOnlyWhereADividerReachesItsTop) {
  const auto divided = [](int top) {
    const Design box = with(block(), "shell", "'open': 'p.top', 'thickness': 2");
    return all(with(box, "box", std::format("'mode': 'add', 'min': [-1, -21, 1], 'max': [1, 21, {}]", top)));
  };
  EXPECT_EQ(divided(12), "pockets: 66x40 deep 16; ribs: 40x10 thick 2");
  EXPECT_EQ(divided(18), "pockets: 2× 40x32 deep 16");
}

TEST(FeatureGraph, MeasuresATaperAtItsWideEnd) {
  for (const char* ends : {"'diameter': 10, 'top_diameter': 14", "'diameter': 14, 'top_diameter': 10"})
    EXPECT_EQ(all(with(block(), "cone", std::string("'mode': 'cut', 'height': 18, ") + ends)),
              "pockets: Ø14 through 18");
}

TEST(FeatureGraph, TakesNoHubForTheRootOfAThread) {
  EXPECT_EQ(
      textOf(roundsOf(bodyOf(Design().then("p", "component", "{'use': 'fan', 'set': {'hub': 70, 'height': 30}}")))),
      "Ø70 for 30");
}

TEST(FeatureGraph, ReadsFourHundredHolesAsOneGrid) {
  const Body body = bodyOf(with(Design().then("p", "box", "{'size': [260, 200, 10]}"), "hole",
                                "'on': 'p.top', 'diameter': 4, 'counterbore': {'diameter': 7, 'depth': 3}, 'grid': "
                                "{'count': [25, 16], 'pitch': [10, 12]}"));
  EXPECT_EQ(featuresOf(body), "holes: 400× Ø4 through 10 bored Ø7 for 3");
  std::vector<gp_Ax1> axes;
  for (const Hole& hole : holesOf(body)) axes.push_back(hole.axis);
  const Grid grid = gridOf(axes).value_or(Grid{});
  EXPECT_EQ(grid.counts, (std::array{25, 16}));
  EXPECT_EQ(show(grid.pitches[0]) + " " + show(grid.pitches[1]), "10 12");
}

TEST(FeatureGraph, TellsBlendsFromSides) {
  EXPECT_EQ(all(extruded("{'polygon': {'sides': 6, 'across_flats': 30}}")), "");
  EXPECT_EQ(all(extruded("{'polygon': {'sides': 8, 'across_flats': 30}}")), "");
  EXPECT_EQ(all(extruded("{'slot': {'overall': 60, 'width': 20}}")), "rounds: 2× Ø20 for 8");
  EXPECT_EQ(all(with(extruded("{'rect': [50, 30]}"), "chamfer", "'edges': 'p.top or p.bottom', 'distance': 3.5")),
            "chamfers: 8× 3.5x3.5");
  EXPECT_EQ(all(with(rod(), "chamfer", "'edges': 'p.top', 'distance': 1, 'second': 3, 'face': 'p.top'")),
            "rounds: Ø20 for 60; chamfers: 1x3");
  const Body blunt = bodyOf(with(block(), "chamfer", "'edges': 'p.top and p.left', 'distance': 17"));
  EXPECT_EQ(textOf(bevelsOf(blunt)), "17x17");
  for (const auto& [skill, size, expected] :
       {std::tuple{"fillet", "'radius': 2", "fillets: 12× R2"}, {"chamfer", "'distance': 2", "chamfers: 12× 2x2"}}) {
    const Body body = bodyOf(with(block(), skill, std::string("'edges': 'p', ") + size));
    EXPECT_EQ(featuresOf(body), expected);
    EXPECT_TRUE(says(textOf(flatsOf(body)), "2× 70x18, 2× 70x44"));
  }
}

TEST(FeatureGraph, FindsWallsOnlyWhereThereIsMaterial) {
  const auto walls = [](const Design& design) { return textOf(wallsOf(bodyOf(design))); };
  EXPECT_EQ(walls(block()), "18");
  const Design box = with(block(), "shell", "'open': 'p.top', 'thickness': 2");
  EXPECT_EQ(walls(box), "5× 2");
  EXPECT_EQ(all(box), "pockets: 66x40 deep 16");
  const Design pillared = with(box, "cylinder", "'mode': 'add', 'diameter': 8, 'height': 10, 'at': [30, 17, 1]");
  EXPECT_EQ(textOf(pocketsOf(bodyOf(pillared))), "66x40 deep 16");
  EXPECT_EQ(walls(with(rod(), "hole", "'on': 'p.top', 'diameter': 16")), "2 round");
  EXPECT_EQ(walls(Design().then("p", "cone", "{'diameter': 10, 'height': 5}")), "");
}

TEST(FeatureGraph, JoinsThePiecesOfADividedFace) {
  const std::vector<Flat> flats = flatsOf(bodyOf(milled("'depth': 3, 'profile': [{'rect': [10, 50]}]")));
  const auto top = std::ranges::find_if(flats, [](const Flat& flat) { return flat.frame.origin.Z() > 17.9; });
  ASSERT_NE(top, flats.end());
  EXPECT_EQ(textOf(*top), "70x44");
  EXPECT_NEAR(top->area, 60 * 44, 1e-9);
}

TEST(FeatureGraph, FollowsAPipeRoundItsBend) {
  const Body pipe = bodyOf(Design().then("p", "sweep",
                                         "{'profile': [{'circle': 20}, {'circle': 16, 'cut': true}], "
                                         "'path': [[0, 0, 0], {'at': [0, 0, 70], 'radius': 30}, [50, 0, 70]]}"));
  ASSERT_EQ(textOf(bendsOf(pipe)), "R30 by 90");
  const Bend bend = bendsOf(pipe)[0];
  EXPECT_EQ(show(bend.corner), "(0, 0, 70)");
  EXPECT_EQ((std::set{show(bend.ends[0]), show(bend.ends[1])}), (std::set<std::string>{"(0, 0, 0)", "(50, 0, 70)"}));
  EXPECT_EQ(textOf(wallsOf(pipe)), "2× 2 round");
}

TEST(FeatureGraph, CountsTeeth) {
  EXPECT_EQ(all(Design().then("p", "component",
                              "{'use': 'spur_gear', 'set': {'module': 2, 'teeth': 20, 'width': 8, 'bore': 6}}")),
            "holes: Ø6 through 8; teeth: 20 on Ø44 root 35 wide 8");
  const auto polar = [](double radius, double degrees) {
    return std::format("[{}, {}]", radius * std::cos(degrees * kDegree), radius * std::sin(degrees * kDegree));
  };
  const std::string trapezoids = "{'path': [" + polar(21, 0) + ", " + polar(27, 4) + ", " + polar(27, 7) + ", " +
                                 polar(21, 11) + ", " + polar(21, 15) + "], 'sectors': 24";
  EXPECT_EQ(all(extruded(trapezoids + "}")), "teeth: 24 on Ø54 root 42 wide 8");
  EXPECT_EQ(all(extruded("{'circle': 70}, " + trapezoids + ", 'cut': true}")),
            "rounds: Ø70 for 8; teeth: 24 in Ø42 root 54 wide 8");
}

std::vector<gp_Ax1> upright(const std::vector<gp_Pnt>& places) {
  std::vector<gp_Ax1> axes;
  for (const gp_Pnt& place : places) axes.emplace_back(place, gp::DZ());
  return axes;
}

TEST(FeatureGraph, FindsBoltCirclesAndGrids) {
  const auto oblong = upright({{4, 3, 0}, {-4, 3, 1}, {4, -3, 0}, {-4, -3, 0}});
  const BoltCircle circle = boltCircleOf(oblong).value_or(BoltCircle{});
  EXPECT_NEAR(circle.diameter, 10, 1e-9);
  EXPECT_FALSE(circle.even);
  EXPECT_TRUE(boltCircleOf(upright({{5, 0, 0}, {0, 5, 0}, {-5, 0, 0}, {0, -5, 0}})).value_or(BoltCircle{}).even);
  const auto row = upright({{1, 0, 0}, {1, 14, 0}, {1, 7, 0}});
  EXPECT_FALSE(boltCircleOf(row));
  EXPECT_EQ(gridOf(row).value_or(Grid{}).counts, (std::array{1, 3}));
  EXPECT_EQ(gridOf(oblong).value_or(Grid{}).pitches, (std::array{8.0, 6.0}));
  EXPECT_FALSE(gridOf(upright({{0, 0, 0}, {5, 0, 0}, {11, 0, 0}})));
  EXPECT_FALSE(gridOf(upright({{0, 0, 0}, {5, 0, 0}, {0, 5, 0}})));
}

}  // namespace
}  // namespace trammel::features
