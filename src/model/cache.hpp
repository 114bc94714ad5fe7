#pragma once

#include <functional>
#include <list>
#include <string>
#include <unordered_map>

namespace trammel {

/// Results by the content that they depend on. `trim` drops the least recently used, past a total weight or age.
template <class Value>
class Cache {
 public:
  explicit Cache(size_t mostWeight) : mostWeight_(mostWeight) {}

  const Value* find(const std::string& key) {
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.begin(), entries_, found->second);
    found->second->round = round_;
    return &found->second->value;
  }

  const Value& add(std::string key, Value value, size_t weight = 1) {
    entries_.push_front({std::move(key), std::move(value), weight, round_});
    index_[entries_.front().key] = entries_.begin();
    weight_ += weight;
    return entries_.front().value;
  }

  template <class Make>
  const Value& findOrMake(const std::string& key, const Make& make) {
    const Value* known = find(key);
    return known != nullptr ? *known : add(key, make());
  }

  template <class Make, class Weigh>
  const Value& findOrMake(const std::string& key, const Make& make, const Weigh& weigh) {
    if (const Value* known = find(key)) return *known;
    Value value = make();
    const size_t weight = std::invoke(weigh, value);
    return add(key, std::move(value), weight);
  }

  /// Keeps whatever was used since the last call, so that a design larger than the cache still rebuilds from it.
  void trim() {
    while (!entries_.empty() && round_ - entries_.back().round > (weight_ > mostWeight_ ? 0 : kMostRoundsUnused)) {
      weight_ -= entries_.back().weight;
      index_.erase(entries_.back().key);
      entries_.pop_back();
    }
    ++round_;
  }

 private:
  /// A slider's trail of values would otherwise fill the cache, and WebAssembly never gives memory back.
  static constexpr size_t kMostRoundsUnused = 100;

  struct Entry {
    std::string key;
    Value value;
    size_t weight;
    size_t round;
  };

  size_t mostWeight_;
  size_t weight_ = 0;
  size_t round_ = 0;
  std::list<Entry> entries_;
  std::unordered_map<std::string_view, typename std::list<Entry>::iterator> index_;
};

}  // namespace trammel
