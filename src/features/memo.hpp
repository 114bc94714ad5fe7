#pragma once

#include <array>
#include <cmath>
#include <map>

#include <gp_XYZ.hxx>

namespace trammel::features {

/// What is worked out for an item and a direction, once. Every fin of a heat sink asks the same of the face at their
/// ends.
template <class Value>
class Memo {
 public:
  template <class Make>
  const Value& at(int item, const gp_XYZ& direction, const Make& make) {
    const auto rounded = [](double value) { return std::llround(value * 1e9); };
    const Key key{item, rounded(direction.X()), rounded(direction.Y()), rounded(direction.Z())};
    const auto known = values_.find(key);
    return (known != values_.end() ? known : values_.emplace(key, make()).first)->second;
  }

 private:
  using Key = std::array<int64_t, 4>;

  std::map<Key, Value> values_;
};

}  // namespace trammel::features
