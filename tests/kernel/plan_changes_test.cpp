#include "document/text.hpp"
#include "embedded/examples.hpp"
#include "planning.hpp"

namespace trammel::planning {
namespace {

constexpr const char* kPlate = "plate 100 x 50 x 3 with four 5 mm corner holes";
constexpr const char* kFlange = "flange 80 mm OD, 10 thick, 30 bore, six 6 mm holes on a 60 mm bolt circle";

/// The values that the request changes, or else what it comes to. Nothing but parameters may differ.
std::string changesBy(Conversation& conversation, const std::string& request) {
  Json plan = conversation.plan(request);
  if (!plan.contains("change")) return plan.contains("design") ? "new" : plan["error"]["code"];
  EXPECT_EQ(plan["change"]["steps"], conversation.design()["steps"]) << request;
  std::string text;
  for (const auto& [name, declared] : plan["change"]["parameters"].items()) {
    const Json& earlier = conversation.design()["parameters"][name];
    if (declared == earlier || (earlier.is_object() && declared["value"] == earlier["value"])) continue;
    const Json& value = declared["value"];
    text += (text.empty() ? "" : " ") + name + "=" + (value.is_string() ? value.get<std::string>() : show(value));
  }
  return text;
}

using Cases = std::vector<std::pair<std::string, std::vector<std::string>>>;

void expectChanges(const std::string& first, const Cases& cases) {
  Conversation conversation;
  conversation.ask(first);
  for (const auto& [expected, requests] : cases) {
    for (const std::string& request : requests) EXPECT_EQ(changesBy(conversation, request), expected) << request;
  }
}

TEST(PlanChanges, ChangesTheSamePart) {
  Conversation().ask(kPlate).ask("make the plate 10 mm thick").expectVerified().expectVolume((5000 - 4 * disc(5)) * 10);
  Conversation()
      .ask(kFlange)
      .ask("eight 7 mm holes")
      .ask("2 thicker")
      .expectVerified()
      .expectVolume((disc(80) - disc(30) - 8 * disc(7)) * 12);
  Conversation().ask("a 20-tooth gear, module 2").ask("40 teeth, module 1").expectVerified().expectSize({42, 42, 16});
  Conversation().ask("an M8 washer").ask("make it M10").expectVolume((disc(20) - disc(10.5)) * 2);
}

TEST(PlanChanges, ReadsAChangeHoweverItIsPut) {
  expectChanges(kPlate,
                {{"thickness=6",
                  {"make it 6 thick", "6 mm thick", "thickness 6", "plate thickness 6", "make this plate 3 mm thicker",
                   "twice as thick", "too thick, make it 6", "double the thickness", "add 3 mm to the thickness",
                   "change the thickness from 3 to 6", "the same plate but 6 thick",
                   "can you make it a bit thicker, say 6 mm?", "it should be 0.6 cm tall"}},
                 {"hole_diameter=6",
                  {"make the holes 6 mm", "make the 5 mm holes 6 mm", "make the four holes 1 bigger", "hole radius 3"}},
                 {"length=120 width=60", {"make it 120 by 60", "20 mm longer and 10 wider", "length 120, width 60"}},
                 {"length=80 width=80", {"make the length and width 80"}},
                 {"width=45", {"reduce the width by 10%", "5 mm narrower", "make it 5 mm less wide"}},
                 {"inset=10", {"move the holes 10 from the edges"}}});
  expectChanges(kFlange, {{"hole_count=8", {"eight holes", "two more holes", "number of holes: 8"}},
                          {"bolt_circle=62", {"PCD 62", "make the bolt circle 62"}},
                          {"outside_diameter=100", {"make the diameter 100", "change the OD to 100"}},
                          {"thickness=12 bore_diameter=20", {"make it 12 thick and the bore 20"}}});
  expectChanges("a 20-tooth gear, module 2", {{"teeth=25", {"25 teeth", "add 5 more teeth"}},
                                              {"width=10", {"make it 10 thick"}},
                                              {"bore=6", {"make the hole 6 mm"}}});
  expectChanges("a rod 10 x 100", {{"outside_diameter=12 length=150", {"make it 12 x 150", "12 thick and 150 long"}}});
  expectChanges("cooling tower", {{"fan_blades=8", {"8 fan blades"}}, {"fan_diameter=2000", {"fan diameter 2 m"}}});
}

TEST(PlanChanges, TellsANewPartFromAChange) {
  expectChanges(kPlate, {{"new",
                          {"plate 120 x 80 x 5", "a plate 10 mm thick", "now a spacer 20 OD 8 ID 15 long", "an M8 nut",
                           "the flange example", "planetary gear set, module 2"}},
                         {"ambiguous_change", {"plate 10 mm thick", "plate, 10 thick"}},
                         {"cannot_change", {"add a washer", "make the flange 80 OD", "put a slot in the plate"}}});
}

TEST(PlanChanges, RefusesWhatItCannotDoWhole) {
  expectChanges(kPlate, {{"cannot_change",
                          {"thicker", "don't make it 10 thick", "make it 10 thick at one end", "make one hole 8 mm",
                           "make the 4 mm holes 6 mm", "move the holes 10 mm", "make it 10 thick with no holes",
                           "make it 5 degrees thick", "make it thinner, 5 mm", "remove the holes", "10",
                           "make it 4 thick and 5 thick", "add two more holes", "make it 6 holes"}},
                         {"impossible_size", {"make it 0 thick", "4 thinner"}},
                         {"ambiguous_figure", {"make it 1.200 long"}}});
  expectChanges(kFlange, {{"ambiguous_change", {"make the hole 8 mm", "set the holes to 8"}}});
}

TEST(PlanChanges, KeepsToTheConversationsUnit) {
  expectChanges("plate 4 x 2 x 0.25, in inches", {{"thickness=12.7", {"make it 0.5 thick"}}});
  expectChanges("a box 10 x 6 x 4 cm",
                {{"ambiguous_figure", {"make it 5 deep"}}, {"height=50", {"make it 5 cm deep"}}});
  Conversation({}, "in").ask("plate 4 x 2 x 0.25").ask("1 longer").expectSize({127, 50.8, 6.35});
}

TEST(PlanChanges, EveryLabelOfEveryExampleSetsItsParameter) {
  for (const auto& [file, text] : embedded::kExamples) {
    const Json design = Json::parse(text);
    Conversation conversation(design);
    for (const auto& [name, declared] : design["parameters"].items()) {
      if (!declared.contains("label") || !declared["value"].is_number()) continue;
      const std::string label = declared["label"];
      const std::string value = show(declared["value"].get<double>() + declared.value("step", 1.0));
      const std::string request = "set the " + label.substr(0, label.find(" (")) + " to " + value;
      EXPECT_EQ(changesBy(conversation, request), std::format("{}={}", name, value)) << file << ": " << request;
    }
  }
}

TEST(PlanChanges, ADesignWithoutLabelsGoesByItsNames) {
  const Json design = Json::parse(R"({"format": 1, "parameters": {"len": 40, "w": 30, "t": 5, "holeDia": 6}, "steps": [
    {"id": "base", "skill": "box", "args": {"size": ["len", "w", "t"]}},
    {"id": "bore", "skill": "hole", "args": {"body": "base", "on": "base.top", "diameter": "holeDia"}}]})");
  Conversation(design).ask("make it 8 thick and 50 long").ask("make the hole 10").expectVolume((1500 - disc(10)) * 8);
}

TEST(PlanChanges, AddsFeaturesAndKeepsEarlierChanges) {
  const double spandrels = (4 - std::numbers::pi) * 16;
  Conversation plate;
  plate.ask("plate 100 x 50 x 3").ask("make it 150 long").ask("add four 5 mm corner holes, 10 from the edges");
  plate.ask("make the holes 6")
      .ask("round the corners to 4 mm")
      .ask("make it 8 thick and drill a 20 mm hole in the centre");
  plate.expectVerified().expectVolume((7500 - 4 * disc(6) - spandrels - disc(20)) * 8);
  EXPECT_EQ(plate.ask("make it brass").body()["material"], "brass");
  Conversation().ask("a box 100 x 60 x 40").ask("make the floor 4 mm").expectVolume(240000 - 96 * 56 * 36);
  expectChanges(kPlate, {{"impossible_size", {"add a 60 mm hole in the middle"}}});
}

TEST(PlanChanges, EverySuggestionIsAChange) {
  for (const char* first : {kPlate, kFlange, "an M8 nut", "a spring", "6204 bearing", "the shaft example"}) {
    Conversation conversation;
    const Json suggestions = conversation.ask(first).plan("make it nicer")["suggestions"];
    EXPECT_FALSE(suggestions.empty()) << first;
    for (const Json& each : suggestions) EXPECT_NE(changesBy(conversation, each).find('='), std::string::npos) << each;
  }
}

}  // namespace
}  // namespace trammel::planning
