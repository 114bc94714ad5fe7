// Seeded random designs. TRAMMEL_SEEDS runs more of them than the default.
#include "random_designs.hpp"

#include "api/files.hpp"
#include "step/step.hpp"

namespace trammel {
namespace {

/// Signed tetrahedra over an STL's triangles: a volume that owes nothing to OCCT's integration.
double meshVolume(const Bytes& stl, Bnd_Box& box) {
  double volume = 0;
  for (size_t at = 84; at < stl.size(); at += 50) {
    std::array<float, 9> p{};
    std::memcpy(p.data(), &stl[at + 12], sizeof p);
    for (const size_t corner : {0, 3, 6}) box.Add(gp_Pnt(p.at(corner), p.at(corner + 1), p.at(corner + 2)));
    volume += gp_XYZ(p[0], p[1], p[2]).DotCross({p[3], p[4], p[5]}, {p[6], p[7], p[8]}) / 6;
  }
  return volume;
}

Json withoutCacheFlags(Json report) {
  for (Json& step : report["steps"]) step.erase("cached");
  return report;
}

}  // namespace

class Seeded : public testing::TestWithParam<unsigned> {};
INSTANTIATE_TEST_SUITE_P(Properties, Seeded, testing::Range(0U, seedCount()));

TEST_P(Seeded, RandomStepsGiveASolidThatRebuildsMeshesAndRoundTrips) {
  const Design design = randomDesign(GetParam());
  SCOPED_TRACE(design.document.dump());
  const Json cached = design.report();
  Kernel cold;
  EXPECT_EQ(withoutCacheFlags(design.report(cold)), withoutCacheFlags(cached));
  const double volume = volumeIn(cached);
  Bnd_Box box;
  EXPECT_NEAR(meshVolume(design.ask({{"op", "export"}, {"format", "stl"}, {"tolerance", 0.01}}).bytes, box), volume,
              0.01 * volume);
  for (size_t at = 0; at < 6; ++at) {
    EXPECT_NEAR(cached["bodies"][0]["bbox"][at / 3][at % 3].get<double>(), toJson(box)[at / 3][at % 3].get<double>(),
                0.05);
  }
  const Bytes file = writeStep(unpackBundle(design.ask({{"op", "export"}, {"format", "step"}}).bytes));
  const Json read = cold.handle({{{"op", "inspectBundle"}}, packBundle(readStep(file))}).result;
  EXPECT_EQ(read["ok"], true) << troubleIn(read);
  EXPECT_NEAR(volumeIn(read), volume, 1e-5 * volume);
}

TEST(Step, NamesTheCauseWhenTheReaderLeavesAnEdgeOffItsFace) {
  // The last hole's seam is tangent to the first hole.
  const Design design = Design()
                            .then("a", "box", "{'size': [20, 18, 12]}")
                            .then("b", "hole", "{'body': 'a', 'on': '>X', 'diameter': 4, 'at': [[6.5, 5.5]]}")
                            .then("c", "sphere", "{'body': 'a', 'mode': 'cut', 'at': [0.5, 1.5, -2], 'diameter': 11}")
                            .then("d", "hole", "{'body': 'a', 'on': '<Z', 'diameter': 5, 'at': [[-5.5, 0]]}")
                            .then("e", "fillet", "{'body': 'a', 'edges': '<Y', 'radius': 1}")
                            .then("f", "hole", "{'body': 'a', 'on': '<Y', 'diameter': 5, 'at': [[-4.5, 3.5]]}");
  const Bytes file = writeStep(unpackBundle(design.ask({{"op", "export"}, {"format", "step"}}).bytes));
  try {
    readStep(file);
    ADD_FAILURE() << "The file was read";
  } catch (const Error& error) {
    EXPECT_EQ(error.code(), "step_damaged");
    EXPECT_TRUE(std::string(error.what()).find("cannot be laid on its face") != std::string::npos) << error.what();
  }
}

TEST_P(Seeded, VolumesObeyInclusionAndExclusion) {
  Generator generator(GetParam());
  for (int pair = 0; pair < 4; ++pair) {
    const Design both = generator.solid(generator.solid(Design(), "a", ""), "b", "");
    SCOPED_TRACE(both.document.dump());
    const Json apart = both.report();
    const double a = apart["bodies"][0]["volume"];
    const double b = apart["bodies"][1]["volume"];
    const double shared = apart["interferences"].empty() ? 0 : apart["interferences"][0]["volume"].get<double>();
    for (const auto& [mode, expected] :
         {std::pair("add", a + b - shared), {"cut", a - shared}, {"intersect", shared}}) {
      const Json report =
          both.then("c", "boolean", std::format("{{'body': 'a', 'mode': '{}', 'tools': ['b']}}", mode)).report();
      const Json& step = report["steps"].back();
      if (step["ok"] == true) {
        EXPECT_NEAR(volumeIn(report), expected, 1e-5 * (a + b)) << mode;
      } else if (step["error"]["code"] == "no_effect" || step["error"]["code"] == "empty_result") {
        EXPECT_LT(std::min(expected, std::abs(expected - a)), 1e-5 * (a + b)) << step["summary"];
      }
    }
  }
}

}  // namespace trammel
