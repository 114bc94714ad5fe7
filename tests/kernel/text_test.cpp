#include "document/text.hpp"

#include <gtest/gtest.h>

namespace trammel {

TEST(Text, ShowsNumbersBriefly) {
  EXPECT_EQ(show(10), "10");
  EXPECT_EQ(show(-1e-12), "0");
  EXPECT_EQ(show(6.35004), "6.35");
  EXPECT_EQ(show(0.0002), "0.0002");
}

TEST(Text, SuggestsOnlyANearName) {
  EXPECT_TRUE(suggest("dept", {"diameter", "depth"}).starts_with("Did you mean \"depth\"?"));
  EXPECT_TRUE(suggest("colour", {"diameter", "depth"}).starts_with("There are"));
}

}  // namespace trammel
