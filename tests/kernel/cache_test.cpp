#include "model/cache.hpp"

#include <gtest/gtest.h>

namespace trammel {

TEST(Cache, DropsWhatIsOldOrTooHeavyButNotWhatIsInUse) {
  Cache<int> roomy(1000);
  roomy.add("base", 0);
  for (int value = 1; value <= 300; ++value) {
    ASSERT_NE(roomy.find("base"), nullptr);
    roomy.add(std::to_string(value), value);
    roomy.trim();
  }
  EXPECT_EQ(roomy.find("199"), nullptr);
  EXPECT_NE(roomy.find("200"), nullptr);

  Cache<int> tight(5);
  tight.add("old", 0, 3);
  tight.trim();
  tight.add("large", 0, 9);
  tight.trim();
  EXPECT_EQ(tight.find("old"), nullptr);
  EXPECT_NE(tight.find("large"), nullptr);
}

}  // namespace trammel
