#include "step/step.hpp"

#include <regex>

#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>

#include "exchange/samples.hpp"

namespace trammel::samples {
namespace {

std::vector<Placed> read(const std::string& text) { return readStep({text.begin(), text.end()}); }

std::string fileOf(const TopoDS_Shape& shape) { return textOf(writeStep({{"part", shape}})); }

std::string edited(const std::string& text, const char* pattern, const char* replacement) {
  std::string result =
      std::regex_replace(text, std::regex(pattern), replacement, std::regex_constants::format_first_only);
  EXPECT_NE(result, text) << pattern;
  return result;
}

TopoDS_Shape together(std::initializer_list<TopoDS_Shape> shapes) {
  TopoDS_Compound compound;
  BRep_Builder().MakeCompound(compound);
  for (const TopoDS_Shape& shape : shapes) BRep_Builder().Add(compound, shape);
  return compound;
}

TEST(Step, KeepsTreeNamesColoursAndInstancesAndPrintsNothing) {
  testing::internal::CaptureStdout();
  const std::vector<Placed> bodies = readStep(writeStep(plateWithPins()));
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
  expectSameBodies(bodies, plateWithPins());
  EXPECT_TRUE(bodies[1].part.IsEqual(bodies[2].part));
  EXPECT_EQ(bodies[1].partName, "pin");
}

TEST(Step, WritesASingleBodyAsAPlainPartWhereItStands) {
  const TopoDS_Shape hollow = without(block(9, 9, 9), BRepPrimAPI_MakeSphere(gp_Pnt(4, 4, 4), 2));
  const std::vector<Placed> bodies{{"hollow", hollow, placement({1, 2, 3}, 30), "#102030"}};
  const Bytes file = writeStep(bodies);
  EXPECT_EQ(occurrences(textOf(file), "NEXT_ASSEMBLY_USAGE_OCCURRENCE"), 0);
  expectSameBodies(readStep(file), bodies);
}

TEST(Step, KeepsNamesInAnyScriptInAnAsciiFile) {
  std::vector<Placed> bodies;
  const TopoDS_Shape shared = block(1, 2, 3);
  for (const char* name : {"Gehäuse", "法兰 🔩", "a',b');#1=X(`0`", "back\\X2\\slash",
                           "очень длинное имя детали, которое не помещается в одну строку файла"}) {
    bodies.push_back({name, shared});
  }
  const Bytes file = writeStep(bodies);
  EXPECT_TRUE(std::ranges::all_of(file, [](uint8_t byte) { return byte < 128; }));
  expectSameBodies(readStep(file), bodies);
}

TEST(Step, NumbersBodiesOfOneName) {
  const TopoDS_Shape twins = together({block(1, 1, 1), pin(1, 1, {5, 0, 0})});
  std::vector<std::string> names;
  for (const Placed& body : readStep(writeStep({{"a", pin(1, 1)}, {"a", pin(1, 2)}, {"b", twins}}))) {
    names.push_back(body.name);
  }
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), 4);
  EXPECT_EQ(names[1], "a[1]");
}

TEST(Step, ReadsOtherUnitsAsMillimetres) {
  const std::string file = fileOf(block(1, 2, 3));
  EXPECT_NEAR(massOf(read(edited(file, "\\.MILLI\\.", ".CENTI."))[0]).Mass(), 6e3, 1e-6);
  EXPECT_NEAR(massOf(read(edited(file, "\\.MILLI\\.", "$$"))[0]).Mass(), 6e9, 1);
}

TEST(Step, ReadsAFileWithAByteOrderMarkAndCarriageReturns) {
  const std::string file = std::regex_replace(fileOf(block(1, 2, 3)), std::regex("\n"), "\r\n");
  EXPECT_NEAR(massOf(read("\xEF\xBB\xBF" + file)[0]).Mass(), 6, 1e-9);
}

TEST(Step, FillsClosedShellsAndLeavesOutLooseSurfaces) {
  const TopoDS_Shape shell = TopExp_Explorer(block(1, 2, 3), TopAbs_SHELL).Current();
  const TopoDS_Shape sheet = BRepBuilderAPI_MakeFace(gp_Pln(), 10, 20, 10, 20);
  const std::vector<Placed> bodies = read(fileOf(together({shell, sheet})));
  ASSERT_EQ(bodies.size(), 1);
  EXPECT_EQ(bodies[0].part.ShapeType(), TopAbs_SOLID);
  EXPECT_NEAR(massOf(bodies[0]).Mass(), 6, 1e-9);
  EXPECT_EQ(refusalOf([&] { read(fileOf(sheet)); }), "step_no_solid");
}

TEST(Step, RefusesAFileThatIsMostlyOpenSurfaces) {
  const TopoDS_Shape cube = block(2, 2, 2).Moved(placement({5, 5, 5}));
  std::vector<Placed> separate{{"cube", cube}};
  TopoDS_Shell cover;
  BRep_Builder().MakeShell(cover);
  for (TopExp_Explorer faces(block(20, 20, 20), TopAbs_FACE); separate.size() < 6; faces.Next()) {
    BRep_Builder().Add(cover, faces.Current());
    separate.push_back({"side", faces.Current()});
  }
  try {
    readStep(writeStep({{"cube", cube}, {"cover", cover}}));
    ADD_FAILURE() << "read as the cube alone";
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), "step_open");
    EXPECT_TRUE(std::regex_search(error.what(), std::regex("5 faces .*\"cover\".* 2000 mm².* 1 solid with 24 mm²")))
        << error.what();
  }
  EXPECT_EQ(refusalOf([&] { readStep(writeStep(separate)); }), "step_open");
  const TopoDS_Shape tube = TopExp_Explorer(pin(20, 20), TopAbs_FACE).Current();
  EXPECT_EQ(refusalOf([&] { read(fileOf(together({cube, tube}))); }), "step_open");
}

TEST(Step, ReadsASolidAmongDatumsAndSaysWhatItLeftOut) {
  const auto datum = [](const gp_Dir& normal) -> TopoDS_Shape {
    return BRepBuilderAPI_MakeFace(gp_Pln(gp::Origin(), normal), -100, 100, -100, 100);
  };
  const TopoDS_Shape guide = TopExp_Explorer(pin(1, 4), TopAbs_FACE).Current();
  const TopoDS_Shape line = TopExp_Explorer(block(50, 50, 50), TopAbs_EDGE).Current();
  std::string leftOut;
  const TopoDS_Shape all = together({block(4, 4, 4), datum(gp::DX()), datum(gp::DY()), datum(gp::DZ()), guide, line});
  const std::vector<Placed> bodies = readStep(writeStep({{"part", all}}), &leftOut);
  ASSERT_EQ(bodies.size(), 1);
  EXPECT_NEAR(massOf(bodies[0]).Mass(), 64, 1e-9);
  EXPECT_TRUE(std::regex_search(leftOut, std::regex("4 faces of open surfaces.*1 loose curve"))) << leftOut;
  readStep(writeStep(plateWithPins()), &leftOut);
  EXPECT_EQ(leftOut, "");
}

TEST(Step, RefusesWhatIsNotStepOrIsCutShort) {
  const std::string file = fileOf(block(1, 2, 3));
  EXPECT_EQ(refusalOf([] { read(""); }), "not_step");
  EXPECT_EQ(refusalOf([] { read("solid cube\nendsolid"); }), "not_step");
  EXPECT_EQ(refusalOf([&] { read(file.substr(0, file.size() * 9 / 10)); }), "step_damaged");
  EXPECT_EQ(refusalOf([&] { read(edited(file, "(CLOSED_SHELL\\('',\\()#\\d+,", "$1")); }), "step_damaged");
}

TEST(Step, GivesTheWholeModelOrAnErrorWhenARecordIsLost) {
  const std::string file = textOf(writeStep(plateWithPins()));
  std::set<std::string> tried;
  const std::regex record("#\\d+ = ([( ]*\\w+)[^;]*;");
  for (auto found = std::sregex_iterator(file.begin(), file.end(), record); found != std::sregex_iterator(); ++found) {
    if (!tried.insert(found->str(1)).second && !found->str(1).ends_with("SHAPE_REPRESENTATION") &&
        found->str(1) != "SHAPE_DEFINITION_REPRESENTATION")
      continue;
    SCOPED_TRACE(found->str());
    try {
      const std::vector<Placed> bodies = read(std::string(file).erase(found->position(), found->length()));
      ASSERT_EQ(bodies.size(), 4);
      GProp_GProps got;
      GProp_GProps wanted;
      for (const Placed& body : bodies) got.Add(massOf(body));
      for (const Placed& body : plateWithPins()) wanted.Add(massOf(body));
      EXPECT_LT(got.CentreOfMass().Distance(wanted.CentreOfMass()), 1e-6);
      EXPECT_NEAR(got.Mass(), wanted.Mass(), 1e-4);
    } catch (const Error& error) {
      EXPECT_EQ(error.code(), "step_damaged");
    }
  }
  EXPECT_GT(tried.size(), 30);
}

}  // namespace
}  // namespace trammel::samples
