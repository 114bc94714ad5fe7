#include "gate/matching/matcher.hpp"

#include <ranges>
#include <set>

namespace trammel::gate {
namespace {

using enum Role;

class Matcher {
 public:
  Matcher(const Inventory& inventory, const Things& things, const std::vector<Past>& pasts)
      : inventory_(inventory), things_(things), pasts_(pasts), matches_(things.size()), pools_(things.size()) {}

  std::vector<Match> run() && {
    std::map<size_t, std::vector<size_t>> levels;
    for (size_t at = 0; at < things_.size(); ++at) {
      matches_[at].findings.assign(things_[at].claims.size(), {true});
      if (at == kThePart || things_[at].count() > 0) levels[isVague(at) ? SIZE_MAX : levelOf(at)].push_back(at);
    }
    for (auto& [level, some] : levels) matchLevel(some);
    for (size_t at = 0; at < things_.size(); ++at) {
      if (things_[at].has({Absent})) {
        findAbsence(at);
      } else if (at != kThePart && !matches_[at].items.empty()) {
        addLeftovers(at);
      }
    }
    return std::move(matches_);
  }

 private:
  Trial trialOf(size_t at) const { return {inventory_, things_, things_[at], pasts_[at], matches_}; }

  /// "A hole", of which nothing more is said, takes what the others leave.
  bool isVague(size_t at) const {
    const auto isHost = [&](const Thing& thing) { return std::ranges::count(thing.claims, at, &Claim::other) > 0; };
    return at != kThePart && std::ranges::none_of(things_[at].claims, &Claim::isFigure) &&
           (things_[at].noun == Noun::Part || std::ranges::none_of(things_, isHost));
  }

  /// A thing comes after those that it is on or is measured from.
  size_t levelOf(size_t at, size_t depth = 0) const {
    constexpr size_t kDeepest = 4;
    size_t level = at == kThePart ? 0 : 1;
    for (const Claim& claim : things_[at].claims) {
      if (claim.other && at != kThePart && depth < kDeepest)
        level = std::max(level, levelOf(*claim.other, depth + 1) + 1);
    }
    return level;
  }

  /// Those that are all there choose first, so that a wrong one cannot take what is another's.
  void matchLevel(std::vector<size_t>& some) {
    std::ranges::stable_sort(some, std::greater(), [&](size_t at) {
      return std::pair(things_[at].known ? 0 : things_[at].turn, things_[at].count());
    });
    std::vector<size_t> wanting;
    for (const size_t at : some) {
      pools_[at] = poolFor(at);
      if (things_[at].has({Absent})) continue;
      Match match = bestMatch(trialOf(at), untaken(at));
      if (allHold(match.findings)) {
        take(at, std::move(match));
      } else {
        wanting.push_back(at);
      }
    }
    for (const size_t at : wanting) take(at, bestMatch(trialOf(at), untaken(at)));
  }

  /// What is new must not have been there before, and what was there must not be mistaken for its neighbour.
  Items poolFor(size_t at) const {
    const Past& past = pasts_[at];
    Items pool = candidatesFor(trialOf(at));
    if (at == kThePart) return pool;
    const Items& part = matches_[kThePart].items;
    std::ranges::stable_partition(pool, [&](const Item& item) { return part.empty() || item.body == part[0].body; });
    std::erase_if(pool, [&](const Item& item) {
      const Item* was = item.originAmong(past.earlier);
      if (was == nullptr) return false;
      if (!past.origins.empty()) return item.originAmong(past.origins) == nullptr;
      return !things_[at].known && (item.kind == Noun::Part || item.resembles(*was));
    });
    return pool;
  }

  static auto keyOf(const Item& item) {
    return std::tuple(item.kind, item.body, item.faces.empty() ? -1 : item.faces.front(),
                      item.faces.empty() ? -1 : item.faces.back());
  }

  Items untaken(size_t at) const {
    Items pool = pools_[at];
    if (!isShared(at)) std::erase_if(pool, [&](const Item& item) { return taken_.contains(keyOf(item)); });
    return pool;
  }

  bool isShared(size_t at) const {
    const Thing& thing = things_[at];
    return thing.shares || thing.known || (isVague(at) && !thing.has({Exists})) || thing.is({Noun::Wall, Noun::Floor});
  }

  void take(size_t at, Match match) {
    // A part with no size of its own is only the sum of the others.
    const bool isSum = at == kThePart && !things_[at].has({Size, Length, Width, Diameter, Thickness, Height});
    for (const Item& item : match.items) {
      if (!isSum) (isShared(at) ? shared_ : taken_).insert(keyOf(item));
    }
    matches_[at] = std::move(match);
  }

  Items leftOver(size_t at) const {
    Items pool = pools_[at];
    std::erase_if(pool,
                  [&](const Item& item) { return taken_.contains(keyOf(item)) || shared_.contains(keyOf(item)); });
    return pool;
  }

  /// Six holes do not pass for four, nor three right corners and a wrong one for four right ones.
  void addLeftovers(size_t at) {
    const Thing& thing = things_[at];
    Match& match = matches_[at];
    if (thing.is({Noun::Wall, Noun::Floor, Noun::Slab, Noun::Section, Noun::Picked}) || thing.shares) return;
    const bool isPlaced = thing.isBlend() ? thing.has({Corner, Facing, Along}) && !thing.has({Count}) : false;
    const auto isTelling = [](const Claim& claim) {
      return !claim.replaced && (isSize(claim.role) || isAny(claim.role, {Count, Thread}));
    };
    if (!isPlaced && std::ranges::none_of(thing.claims, isTelling)) return;
    Items all = match.items;
    for (const Item& item : leftOver(at)) {
      if (item.kind != all[0].kind || (item.body != all[0].body && item.kind != Noun::Part) ||
          (thing.known && !thing.has({Count})))
        continue;
      const std::vector<Finding> findings = findingsOn(trialOf(at), item);
      const auto fits = [&](size_t claim) { return findings[claim].holds || thing.claims[claim].isFigure; };
      const bool isRival = isPlaced && item.convex == all[0].convex && isOnSameFace(item, match.items) &&
                           std::ranges::all_of(std::views::iota(size_t{0}, findings.size()), fits);
      if (isRival || (allHold(findings) && (thing.isBlend() || item.resembles(all[0])))) all.push_back(item);
    }
    if (all.size() == match.items.size()) return;
    std::vector<Finding> findings = findingsOf(trialOf(at), all);
    // Too few that are in place do not borrow their number from those that are not.
    if (const Claim* count = thing.find({Count}); count != nullptr) {
      const size_t claim = count - thing.claims.data();
      if (findings[claim].holds && !match.findings[claim].holds) {
        match = {std::move(all), std::move(findings)};
        return;
      }
    }
    // Where they are was settled by those that were asked for.
    for (size_t claim = 0; claim < findings.size(); ++claim) {
      if (isAny(thing.claims[claim].role, {Count, Exists}) ||
          (isSize(thing.claims[claim].role) && !findings[claim].holds))
        match.findings[claim] = findings[claim];
    }
    if (thing.isBlend() || !thing.has({Position, Corner, Centre, Circle, Pitch, Rows, Ends})) match.items = all;
  }

  static bool isOnSameFace(const Item& blend, const Items& others) {
    return std::ranges::any_of(others, [&](const Item& other) {
      return other.body == blend.body &&
             std::ranges::find_first_of(blend.between, other.between) != blend.between.end();
    });
  }

  void findAbsence(size_t at) {
    const Thing& thing = things_[at];
    const Past& past = pasts_[at];
    Items left = thing.known ? pools_[at] : leftOver(at);
    std::erase_if(left, [&](const Item& item) {
      // One that is like another that was there may be it, under a new name.
      const bool remains = item.originAmong(past.origins) != nullptr;
      const bool isAnothers =
          taken_.contains(keyOf(item)) &&
          std::ranges::none_of(past.origins, [&](const Item& origin) { return item.isUnchangedFrom(origin); });
      const bool isOutline = item.kind == Noun::Chamfer && thing.has({Host}) && !allHold(findingsOn(trialOf(at), item));
      return isAnothers || isOutline ||
             (thing.known ? !remains && item.originAmong(past.earlier) != nullptr
                          : !allHold(findingsOn(trialOf(at), item)));
    });
    // "Remove the hole" is about one of those that it may be.
    const bool isGroupGone = std::ranges::any_of(alike(past.origins), [&](const Items& group) {
      return std::ranges::none_of(left, [&](const Item& item) { return item.originAmong(group) != nullptr; });
    });
    if (isGroupGone && !thing.plural && !past.isExact) left.clear();
    for (size_t claim = 0; claim < thing.claims.size(); ++claim) {
      if (thing.claims[claim].role != Absent || left.empty()) continue;
      Finding& finding = matches_[at].findings[claim] = {
          .text = left.size() == 1 ? "there is still one" : "there are still " + std::to_string(left.size())};
      for (const Item& item : left) finding.lines.push_back({item.centre, item.centre});
    }
    matches_[at].items = std::move(left);
  }

  const Inventory& inventory_;
  const Things& things_;
  const std::vector<Past>& pasts_;
  std::vector<Match> matches_;
  std::vector<Items> pools_;
  std::set<std::tuple<Noun, size_t, int, int>> taken_;
  std::set<std::tuple<Noun, size_t, int, int>> shared_;
};

}  // namespace

std::vector<Match> matchAll(const Inventory& inventory, const Things& things, const std::vector<Past>& pasts) {
  return Matcher(inventory, things, pasts).run();
}

}  // namespace trammel::gate
