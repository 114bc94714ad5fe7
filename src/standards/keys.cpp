#include "standards/keys.hpp"

#include <array>

#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel {
namespace {

struct KeyRow {
  double largestShaft;
  KeySize key;
};

constexpr double kSmallestShaft = 6;
constexpr auto kKeys = std::to_array<KeyRow>({
    {8, {2, 2, 1.2, 1}},      {10, {3, 3, 1.8, 1.4}},   {12, {4, 4, 2.5, 1.8}},    {17, {5, 5, 3, 2.3}},
    {22, {6, 6, 3.5, 2.8}},   {30, {8, 7, 4, 3.3}},     {38, {10, 8, 5, 3.3}},     {44, {12, 8, 5, 3.3}},
    {50, {14, 9, 5.5, 3.8}},  {58, {16, 10, 6, 4.3}},   {65, {18, 11, 7, 4.4}},    {75, {20, 12, 7.5, 4.9}},
    {85, {22, 14, 9, 5.4}},   {95, {25, 14, 9, 5.4}},   {110, {28, 16, 10, 6.4}},  {130, {32, 18, 11, 7.4}},
    {150, {36, 20, 12, 8.4}}, {170, {40, 22, 13, 9.4}}, {200, {45, 25, 15, 10.4}},
});

// A diameter measured from a face is a hair off, and must not fall into the next row.
constexpr double kSlack = 1e-6;

}  // namespace

KeySize keyForShaft(double diameter) {
  for (const auto& [largestShaft, key] : kKeys) {
    if (diameter >= kSmallestShaft - kSlack && diameter <= largestShaft + kSlack) return key;
  }
  throw Error("unknown_standard", "There is no standard key for a shaft of " + show(diameter) + " mm.",
              "The table covers shafts of 6 to 200 mm. Give the keyway's width and depth instead.");
}

}  // namespace trammel
