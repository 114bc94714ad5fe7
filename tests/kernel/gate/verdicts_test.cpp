// What the gate says of each requirement, and how it follows a conversation.
#include "gate/verdicts.hpp"

namespace trammel {
namespace {

Design drilled() {
  return Design("{'t': 8, 'd': 6, 'n': 2}")
      .then("p", "box", "{'size': [100, 60, 't']}")
      .then("h", "hole",
            "{'body': 'p', 'on': 'p.top', 'diameter': 'd', 'grid': {'count': ['n', 2], 'pitch': [70, 30]}}");
}

Json said(const std::string& text) { return {{"text", text}}; }
Json said(const std::string& text, const Design& before) { return {{"text", text}, {"before", before.document}}; }
Json edited(const Design& before, const Design& after) {
  return {{"edit", {{"before", before.document}, {"after", after.document}}}};
}
Json pictured(const std::string& label, double value, const std::string& unit = "mm") {
  return {{"reading", {{"label", label}, {"value", value}, {"unit", unit}}}};
}
Json first() { return said("Plate 100 x 60, 8 thick, with four 6 mm holes"); }

Json verdictOn(const std::string& id, const Design& design, const Json::array_t& turns) {
  const Json audit = audited(design.document, turns);
  const auto found = std::ranges::find_if(audit["requirements"], [&](const Json& each) { return each["id"] == id; });
  return found != audit["requirements"].end() ? *found : Json::object();
}
std::string doubtsOn(const Design& design, const Json::array_t& turns) {
  return doubtsIn(audited(design.document, turns));
}

Design labelled(const Design& design, const std::string& name, const std::string& label, const std::string& id) {
  return design.with(name, {{"value", design.document["parameters"][name]}, {"label", label}, {"covers", {id}}});
}

TEST(Gate, ShowsTheMeasurementOrWhatItFoundInstead) {
  const Json evidence = verdictOn("d5", drilled(), {first()})["evidence"];
  EXPECT_EQ(evidence["text"], "Ø6, 4 holes");
  ASSERT_EQ(evidence["lines"].size(), 4);
  const auto endOf = [&](size_t end) {
    const Json& point = evidence["lines"][0][end];
    return gp_Pnt(point[0], point[1], point[2]);
  };
  EXPECT_NEAR(endOf(0).Distance(endOf(1)), 6, 1e-9);
  EXPECT_EQ(verdictOn("d5", drilled().with("d", 12), {first()})["finding"], "there are four of Ø12");
}

TEST(Gate, TurnsAChangeIntoAFigureThatLasts) {
  const Design thick = drilled().with("t", 13);
  Json::array_t turns = {first(), said("Make it 5 thicker", drilled())};
  EXPECT_EQ(verdictOn("d3", thick, turns)["state"], "replaced");
  EXPECT_EQ(verdictOn("d6", thick, turns)["value"], 13);
  turns.push_back(said("Make the holes 7", thick));
  EXPECT_EQ(doubtsOn(thick.with("d", 7), turns), "");
  const Json undone = verdictOn("d6", drilled().with("d", 7), turns);
  EXPECT_EQ(undone["finding"], "it measures 8");
  EXPECT_FALSE(undone.contains("replaceable"));
}

TEST(Gate, FollowsTheUsersOwnEdit) {
  const Design thick = drilled().with("t", 11).with("n", 1);
  const Json::array_t turns = {first(), edited(drilled(), thick)};
  EXPECT_EQ(doubtsOn(thick, turns), "");
  EXPECT_EQ(verdictOn("d3", thick, turns)["value"], 11);
  EXPECT_EQ(verdictOn("d4", thick, turns)["value"], 2);
  EXPECT_EQ(verdictOn("d3", drilled(), turns)["state"], "unverified");
  Design plain = drilled();
  plain.document["steps"][1]["suppressed"] = true;
  EXPECT_EQ(verdictOn("d5", plain, {first(), edited(drilled(), plain)})["state"], "replaced");
}

TEST(Gate, RefusesAChangeThatChangedNothing) {
  const auto unmet = [](const std::string& text) {
    return audited(drilled().document, {first(), said(text, drilled())})["unmet"].size();
  };
  for (const char* change : {"Make it stronger", "Remove the holes", "Rotate it"})
    EXPECT_EQ(unmet(change), 1) << change;
  for (const char* other : {"How thick is it?", "Thanks", "Make it 8 thick"}) EXPECT_EQ(unmet(other), 0) << other;
}

TEST(Gate, HoldsThisToWhatWasPicked) {
  const auto picking = [](const std::string& text, const std::string& kind, const std::string& selector) {
    Json turn = said(text, drilled());
    turn["picks"] = {{{"kind", kind}, {"body", "p"}, {"selector", selector}}};
    return Json::array_t{first(), turn};
  };
  const auto chamfered = [](const std::string& edges) {
    return drilled().then("c", "chamfer", "{'body': 'p', 'distance': 1, 'edges': '" + edges + "'}");
  };
  const Json::array_t chamfer = picking("Chamfer this", "edge", "p.bottom and p.front");
  EXPECT_EQ(doubtsOn(chamfered("p.bottom and p.front"), chamfer), "");
  EXPECT_TRUE(says(doubtsOn(chamfered("p.top and p.front"), chamfer), "\"this\""));

  const auto opened = [](int x, int y) {
    return drilled().then("o", "hole",
                          std::format("{{'body': 'p', 'on': 'p.top', 'diameter': 9, 'at': [[{}, {}]]}}", x, y));
  };
  const Json::array_t widen = picking("Make this hole 9 mm", "face", "h.wall and near(35, 15, 4)");
  EXPECT_EQ(doubtsOn(opened(35, 15), widen), "");
  EXPECT_NE(doubtsOn(opened(-35, 15), widen), "");
}

TEST(Gate, TakesThePlannersReadingOnlyWhereWordsDoNotTell) {
  const Json::array_t foreign = {said("Platte 100 x 60, Stärke 8, Bohrungen 6")};
  const Design read = labelled(labelled(drilled(), "t", "Plate thickness", "d3"), "d", "Hole diameter", "d4");
  EXPECT_EQ(verdictOn("d4", drilled(), foreign)["state"], "unverified");
  EXPECT_EQ(doubtsOn(read, foreign), "");
  EXPECT_EQ(verdictOn("d4", read, foreign)["reading"], "Hole diameter");
  EXPECT_EQ(verdictOn("d4", labelled(drilled().with("d", 12), "d", "Hole diameter", "d4"), foreign)["state"],
            "unverified");

  const Design swapped = labelled(drilled().with("t", 6).with("d", 8), "d", "Hole diameter", "d3");
  EXPECT_EQ(verdictOn("d3", swapped, {first()})["finding"], "it measures 6");
}

TEST(Gate, MeasuresWhatWasReadFromAPicture) {
  const auto stateOf = [](const Json& reading) {
    return verdictOn("d1", drilled(), {said("Build this"), reading})["state"];
  };
  for (const Json& right :
       {pictured("overall length", 100), pictured("diameter of the holes", 6), pictured("number of holes", 4, "count"),
        pictured("from the end to the nearest holes", 15), pictured("thickness", 0.315, "in")})
    EXPECT_EQ(stateOf(right), "verified") << right;
  for (const Json& wrong :
       {pictured("overall length", 70), pictured("diameter of the holes", 8), pictured("radius of the holes", 6),
        pictured("number of holes", 2, "count"), pictured("from the end to the nearest holes", 16)})
    EXPECT_EQ(stateOf(wrong), "unverified") << wrong;
}

TEST(Gate, KeepsAPicturesHolesThroughAChangeOfThickness) {
  const Json::array_t turns = {said("Build this"), pictured("thickness", 8), pictured("diameter of the holes", 6),
                               said("Make it 4 thicker", drilled())};
  const Design spoilt = drilled().with("t", 12).with("d", 7);
  EXPECT_EQ(verdictOn("d1", spoilt, turns)["replaceable"], true);
  EXPECT_EQ(verdictOn("d2", spoilt, turns)["state"], "unverified");
  EXPECT_FALSE(verdictOn("d2", spoilt, turns).contains("replaceable"));
}

TEST(Gate, NamesTheWordsThatItDoesNotMeasure) {
  const auto unread = [](const std::string& text) {
    return audited(drilled().document, Json::array({said(text)}))["unread"];
  };
  EXPECT_EQ(unread("Plate 100 x 60 x 8 with four holes, knurled on top"), Json::array({"knurled"}));
  EXPECT_EQ(unread("Plate 100 x 60 x 8 with four holes"), Json::array());
}

TEST(Gate, PointsOutAKnownWordThatNoClaimStandsFor) {
  const auto doubts = [](const std::string& text) { return doubtsOn(drilled(), {said(text)}); };
  const std::string request = "Plate 100 x 60 x 8 with four holes";
  EXPECT_EQ(doubts(request), "");
  EXPECT_EQ(doubts(request + ", one near each corner"), "");
  for (const auto& [more, word] : {std::pair(", kept away from the corners", "away from"),
                                   {", next to each other", "next to"},
                                   {", with scalloped sides", "scalloped"},
                                   {", tapered", "tapered"},
                                   {", counterbored on the hub side", "hub"},
                                   {", as deep as they are wide", "deep"},
                                   {" along the front edge, flush with it", "flush with"}})
    EXPECT_NE(doubts(request + more).find("cannot measure " + quote(word)), std::string::npos) << more;
}

TEST(Gate, WaitsForTheUserToSayWhatACommaMeans) {
  const Json asked = said("A cube of side 1,500 mm");
  for (const double side : {1.5, 1500.0}) {
    const Design design = Design().then("p", "box", std::format("{{'size': [{0}, {0}, {0}]}}", side));
    EXPECT_NE(doubtsOn(design, {asked}), "");
    EXPECT_EQ(doubtsOn(design, {asked, {{"text", "I meant 1.5"}, {"answer", true}}}).empty(), side == 1.5);
  }
}

TEST(Gate, TellsAFineThreadFromACoarseOne) {
  const auto tapped = [](const std::string& standard) {
    return plate().then("h", "hole",
                        "{'body': 'plate', 'on': 'plate.top', 'type': 'tapped', 'standard': '" + standard + "'}");
  };
  EXPECT_EQ(doubtsOn(tapped("M8x1"), {said("A plate with an M8x1 tapped hole")}), "");
  EXPECT_TRUE(says(doubtsOn(tapped("M8"), {said("A plate with an M8x1 tapped hole")}), "the thread is M8"));
}

}  // namespace
}  // namespace trammel
