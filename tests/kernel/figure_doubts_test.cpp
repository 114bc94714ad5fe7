#include <gtest/gtest.h>

#include "document/text.hpp"
#include "request/figures.hpp"
#include "request/units.hpp"

namespace trammel::request {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

/// Each value, and after a ? its other reading where that must be asked about.
void expectReadings(const Cases& cases, std::optional<double> pageUnit = {}) {
  for (const auto& [request, expected] : cases) {
    std::optional<double> unit = pageUnit;
    std::string text;
    for (const Figure& figure : figuresOf(Tokens(request), unit)) {
      text += (text.empty() ? "" : " ") + show(figure.value());
      if (figure.doubt == Doubt::Unit || figure.doubt == Doubt::Digits) text += "?" + show(figure.other);
    }
    EXPECT_EQ(text, expected) << request;
  }
}

}  // namespace

TEST(FigureDoubts, InBeforeWhatAPartIsMadeOfIsNoUnit) {
  for (const std::string stock : {"6061 aluminium", "6061-T6", "316L", "2011 aluminium", "S235", "AISI 304", "steel",
                                  "oak", "MDF", "black", "matt black PLA", "anodised aluminium"}) {
    expectReadings({{"plate 100 x 60 x 5 in " + stock, "100 60 5"}, {"plate 20 x 12 x 2 in " + stock, "20 12 2"}});
  }
  expectReadings({{"plate 120 x 80 in 3 mm steel", "120 80 3"},
                  {"plate 12 x 8 in 3mm ply", "12 8 3"},
                  {"plate 120 x 80 in 1/8\" steel", "120 80 3.175"},
                  {"disc of diameter 40 in 2 mm brass", "40 2"}});
}

TEST(FigureDoubts, InIsStillInchesWhereTheRequestShowsIt) {
  expectReadings({{"plate 4 x 2 x 0.25 in", "101.6 50.8 6.35"},
                  {"plate 48 x 24 in with holes", "1219.2 609.6"},
                  {"4 in x 2 in x 0.25 in steel", "101.6 50.8 6.35"},
                  {"4 x 2 x 1/4 in 6061", "101.6 50.8 6.35"},
                  {"2 in thick steel", "50.8"},
                  {"OD 2 in 6 mm holes", "50.8 6"},
                  {"a 2 in steel rod", "50.8?2"},
                  {"4 x 2 x 0.25 in steel", "101.6?4 50.8?2 6.35?0.25"},
                  {"100 x 60 in Tufnol", "2540?100 1524?60"}});
}

TEST(FigureDoubts, APointBeforeThreeDigitsMayGroupThousands) {
  expectReadings({{"plate 1.200 x 600 x 18 mm", "1.2?1200 600 18"},
                  {"1.200 x 2.400 cm", "12?12000 24?24000"},
                  {"1.200 x 600 x 18,5 mm", "1200 600 18.5"},
                  {"1.200 x 6 x 1.5 mm", "1.2 6 1.5"},
                  {"1.250 x 0.125 mm", "1.25 0.125"},
                  {"1.250 in long", "31.75"},
                  {"1.200 m", "1200"},
                  {"22.500°", "22.5"},
                  {"1200.125 mm, 1.20 mm", "1200.125 1.2"}});
}

TEST(FigureDoubts, ThePagesUnitYieldsToTheRequests) {
  expectReadings({{"plate 4 x 2 x 0.25", "101.6 50.8 6.35"},
                  {"plate 4 x 2 x 1.250 with 6 mm holes", "101.6 50.8 31.75 6"},
                  {"plate 4 x 2 in 3 mm steel", "101.6 50.8 3"},
                  {"plate 100 mm x 60 x 5", "100 60 5"},
                  {"plate 100 x 60, in mm", "100 60"},
                  {"M6 x 20 screw", "6 20"},
                  {"gear, module 2, 1 wide", "2 25.4"},
                  {"spacer 20 mm OD, 8 ID", "20 8?203.2"}},
                 kInch);
}

}  // namespace trammel::request
