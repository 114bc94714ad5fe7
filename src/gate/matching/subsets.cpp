// Which of the features of one kind a thing is.
#include <functional>
#include <numeric>
#include <set>

#include "gate/matching/matcher.hpp"

namespace trammel::gate {
namespace {

using enum Role;
using Indices = std::vector<size_t>;

size_t scoreOf(const Thing& thing, const std::vector<Finding>& findings) {
  size_t score = 0;
  for (size_t at = 0; at < findings.size(); ++at) {
    const Claim& claim = thing.claims[at];
    // Where a feature is tells more about which it is than its size does.
    const size_t weight = isAny(claim.role, {Host, Picked}) ? 6 : claim.isFigure ? 4 : 3;
    score += findings[at].holds ? weight : findings[at].value ? 1 : 0;
  }
  return score;
}

/// Puts the findings on each feature together with those on all.
std::vector<Finding> combined(const Trial& trial, const Items& items,
                              const std::vector<const std::vector<Finding>*>& each) {
  const std::vector<Claim>& claims = trial.thing.claims;
  std::vector<Finding> findings;
  for (size_t at = 0; at < claims.size(); ++at) {
    Finding& finding = findings.emplace_back(Finding{claims[at].replaced || claims[at].role == Tolerance});
    if (finding.holds || items.empty()) continue;
    const auto failing = std::ranges::find_if(each, [&](const auto* on) { return !(*on)[at].holds; });
    finding = (**(failing == each.end() ? each.begin() : failing))[at];
    for (size_t item = 1; item < each.size() && finding.holds; ++item)
      std::ranges::copy((*each[item])[at].lines, std::back_inserter(finding.lines));
    if (!finding.holds) continue;
    Finding together = findTogether(trial, items, claims[at]);
    if (!together.holds || together.value || !together.lines.empty()) finding = std::move(together);
  }
  return findings;
}

class Search {
 public:
  Search(const Trial& trial, const Items& pool) : trial_(trial), pool_(pool) {
    for (const Item& item : pool) each_.push_back(findingsOn(trial, item));
  }

  Match run() && {
    best_ = {{}, combined(trial_, {}, {})};
    std::map<size_t, Indices, std::greater<>> byScore;
    for (size_t at = 0; at < pool_.size(); ++at) byScore[scoreOf(trial_.thing, each_[at])].push_back(at);
    if (byScore.empty()) return best_;
    if (isEveryOne()) {
      Indices all(pool_.size());
      std::iota(all.begin(), all.end(), 0);
      consider(all);
    } else {
      search(byScore.begin()->second);
    }
    return std::move(best_);
  }

 private:
  /// "The walls" are all of them, and so are "all the holes".
  bool isEveryOne() const {
    const Thing& thing = trial_.thing;
    if (thing.noun == Noun::Wall) return thing.plural || thing.words.size() == 1;
    if (thing.noun == Noun::Slab && thing.plural) return true;
    return thing.has({All}) && !thing.isBlend() && !thing.has({Facing, Host, Corner}) && !thing.known;
  }

  template <class Same>
  static std::vector<Indices> split(const Indices& some, const Same& same) {
    std::vector<Indices> groups;
    for (const size_t at : some) {
      const auto group = std::ranges::find_if(groups, [&](const Indices& each) { return same(each[0], at); });
      (group == groups.end() ? groups.emplace_back() : *group).push_back(at);
    }
    std::ranges::stable_sort(groups, std::greater(), &Indices::size);
    return groups;
  }

  void search(const Indices& likely) {
    const bool isOne = &trial_.thing == trial_.things.data() && !trial_.thing.plural;
    if (!isOne && (trial_.thing.isBlend() || trial_.thing.has({Position, Count}) || trial_.thing.count(Facing) > 1) &&
        consider(likely))
      return;
    const auto groups = split(likely, [&](size_t a, size_t b) { return !isOne && pool_[a].resembles(pool_[b]); });
    for (const Indices& group : groups) {
      if (consider(group)) return;
    }
    if (isOne || consider(nearestToPoints(likely))) return;
    for (const Indices& group : groups) {
      if (searchWithin(group)) return;
    }
  }

  /// Like features may be several things: two patterns, or a pattern and one in its middle.
  bool searchWithin(const Indices& group) {
    constexpr size_t kMostTried = 64;
    const gp_Pnt middle = centreOf(trial_.inventory.stockOf(pool_[group[0]].body));
    const auto radius = [&](const Item& item) { return offsetOf(middle, {item.centre, item.axis.Direction()}); };
    const std::array<std::function<bool(const Item&, const Item&)>, 5> ways = {
        [](const Item& a, const Item& b) { return isParallel(a.axis.Direction(), b.axis.Direction()); },
        [](const Item& a, const Item& b) { return a.body == b.body; },
        [](const Item& a, const Item& b) { return a.step == b.step; },
        [&](const Item& a, const Item& b) { return std::abs(radius(a) - radius(b)) < kNear; },
        [](const Item& a, const Item& b) { return a.is(b); }};
    for (const auto& same : ways) {
      auto parts = split(group, [&](size_t a, size_t b) { return same(pool_[a], pool_[b]); });
      parts.resize(std::min(parts.size(), kMostTried));
      if (std::ranges::any_of(parts, [&](const Indices& part) { return consider(part); })) return true;
    }
    const size_t wanted = numberWanted(trial_).value_or(0);
    return wanted < group.size() && consider({group.begin(), group.begin() + static_cast<ptrdiff_t>(wanted)});
  }

  Indices nearestToPoints(const Indices& likely) const {
    std::set<size_t> nearest;
    for (const auto& point : pointsOf(trial_.thing))
      nearest.insert(std::ranges::min(likely, {}, [&](size_t at) { return missOf(pool_[at], point); }));
    return {nearest.begin(), nearest.end()};
  }

  /// A change is to all of what was named, and not to those that happen to fit.
  Indices completed(Indices some) const {
    const Past& past = trial_.past;
    if (past.origins.empty() || some.empty() || (!trial_.thing.plural && !past.isExact)) return some;
    const Item* origin = pool_[some[0]].originAmong(past.origins);
    for (size_t at = 0; at < pool_.size(); ++at) {
      const Item* other = pool_[at].originAmong(past.origins);
      const bool isMeant = other != nullptr && (past.isExact || trial_.thing.has({All}) ||
                                                (origin != nullptr && other->resembles(*origin)));
      if (isMeant && std::ranges::count(some, at) == 0) some.push_back(at);
    }
    return some;
  }

  /// Tells whether every claim holds.
  bool consider(const Indices& chosen) {
    const Indices some = &trial_.thing == trial_.things.data() ? chosen : completed(chosen);
    if (some.empty() || !tried_.insert(some).second) return false;
    Match match;
    std::vector<const std::vector<Finding>*> each;
    for (const size_t at : some) {
      match.items.push_back(pool_[at]);
      each.push_back(&each_[at]);
    }
    match.findings = combined(trial_, match.items, each);
    if (best_.items.empty() || scoreOf(trial_.thing, match.findings) > scoreOf(trial_.thing, best_.findings))
      best_ = std::move(match);
    return allHold(best_.findings);
  }

  const Trial& trial_;
  const Items& pool_;
  std::vector<std::vector<Finding>> each_;
  std::set<Indices> tried_;
  Match best_;
};

}  // namespace

Match bestMatch(const Trial& trial, const Items& pool) { return Search(trial, pool).run(); }

std::vector<Finding> findingsOf(const Trial& trial, const Items& items) {
  std::vector<std::vector<Finding>> each;
  std::vector<const std::vector<Finding>*> pointers;
  each.reserve(items.size());
  for (const Item& item : items) pointers.push_back(&each.emplace_back(findingsOn(trial, item)));
  return combined(trial, items, pointers);
}

std::vector<Items> alike(const Items& items) {
  std::vector<Items> groups;
  for (const Item& item : items) {
    const auto group = std::ranges::find_if(groups, [&](const Items& each) { return each[0].resembles(item); });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(item);
  }
  return groups;
}

}  // namespace trammel::gate
