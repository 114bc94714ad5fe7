#include "planner/changes/demands.hpp"

#include <algorithm>

namespace trammel::planner {
namespace {

using Type = Cue::Type;
using Cues = std::span<const Cue>;

/// A clause with more can be divided in too many ways to try.
constexpr ptrdiff_t kMostValues = 8;

bool same(const std::vector<Assignment>& a, const std::vector<Assignment>& b) {
  return std::ranges::equal(
      a, b, [](const Assignment& x, const Assignment& y) { return x.variable == y.variable && x.value == y.value; });
}

/// The old value of "from 5 to 10" says nothing new.
void dropOldValues(std::vector<Cue>& cues) {
  for (size_t at = 0; at + 3 < cues.size(); ++at) {
    if (cues[at].type != Type::From || !cues[at + 1].isValue() || cues[at + 2].type != Type::To) continue;
    cues.erase(cues.begin() + static_cast<ptrdiff_t>(at), cues.begin() + static_cast<ptrdiff_t>(at) + 2);
  }
}

class Reader {
 public:
  explicit Reader(const Setup& setup) : setup_(setup) { changes_.left.resize(setup.wording.tokens.size()); }

  Changes read() && {
    std::vector<Demand> demands = demandsOf(setup_.wording, setup_.variables);
    for (size_t at = demands.size(); at-- > 0;) {
      dropOldValues(demands[at].cues);
      if (at + 1 < demands.size()) share(demands[at], demands[at + 1]);
    }
    for (const Demand& demand : demands) {
      // "plate, 6 thick".
      const bool idle = std::ranges::all_of(demand.cues, [&](const Cue& cue) {
        return cue.type == Type::Word && !cue.mention.weak.empty() && !cue.indefinite && !setup_.conventions;
      });
      if (!idle) read(demand);
    }
    return std::move(changes_);
  }

 private:
  /// "the length and the width to 50", "make it thicker, 10 mm" and "too long, make it 100".
  void share(Demand& demand, Demand& next) const {
    if (std::ranges::any_of(demand.cues, &Cue::isValue) || std::ranges::count_if(next.cues, &Cue::isValue) != 1) return;
    const Cue& value = *std::ranges::find_if(next.cues, &Cue::isValue);
    const Cue& last = demand.cues.back();
    const bool complains = std::ranges::count(demand.cues, Type::Comparison, &Cue::type) > 0 ||
                           setup_.wording.tokens.is(last.first - 1, "too");
    if (next.cues.size() == 1 && complains) {
      demand.cues.push_back(value);
      return next.cues.clear();
    }
    if (last.type != Type::Word || !setup_.wording.tokens.is(last.end, "and &") || next.standsAlone) return;
    if (&value == &next.cues.front() || setup_.conventions) return;
    if (const Cue& link = (&value)[-1]; link.type != Type::Word) demand.cues.push_back(link);
    demand.cues.insert(demand.cues.end(), std::ranges::find_if(next.cues, &Cue::isValue), next.cues.end());
    if (demand.cues[0].type == Type::Verb) next.cues.insert(next.cues.begin(), demand.cues[0]);
  }

  /// "the ribs 5 high and 2 thick" goes on about the ribs; "8 holes and 10 thick" cannot.
  Meaning inContext(Cues cues, const Mention& subject, bool sameClause) const {
    Meaning alone = meaningOf(setup_, cues);
    const bool namesThing = std::ranges::any_of(cues, [](const Cue& cue) {
      return !std::ranges::all_of(cue.mention.concepts, isMeasure) || (cue.type == Type::Word && !cue.text.empty());
    });
    const bool sized = std::ranges::any_of(cues, [](const Cue& cue) { return cue.type == Type::Figures; });
    if (subject.concepts.empty() || namesThing || !sized) return alone;
    Meaning carried = meaningOf(setup_, cues, subject);
    if (setup_.conventions && !alone.assignments.empty()) return alone;
    if (carried.assignments.empty()) {
      const bool ofHole = subject.concepts.contains("hole") || subject.concepts.contains("bore");
      const bool deep =
          std::ranges::any_of(cues, [](const Cue& cue) { return cue.mention.concepts.contains("depth"); });
      return sameClause || (ofHole && deep) ? Meaning{} : alone;
    }
    if (sameClause || alone.assignments.empty() || same(alone.assignments, carried.assignments)) return carried;
    return {.rivals = {carried.assignments[0], alone.assignments[0]}};
  }

  /// Tries each place at which the words after the first value may pass to the second.
  void divide(Cues cues, const Mention& subject, bool sameClause, const std::vector<Assignment>& earlier) {
    const auto value = std::ranges::find_if(cues, &Cue::isValue);
    const auto next = std::find_if(value + 1, cues.end(), [](const Cue& cue) { return cue.isValue(); });
    for (auto cut = next == cues.end() ? next : value + 1; cut <= next && readings_.size() < 2; ++cut) {
      std::vector<Cue> own(cues.begin(), cut);
      // The count of "eight 6 mm holes" is of what the size is.
      if (own.size() == 1 && cut == next && isCount(*value)) {
        std::copy_if(next, cues.end(), std::back_inserter(own), [](const Cue& cue) { return cue.mention.plural; });
      }
      Meaning meaning = inContext(own, subject, sameClause);
      if (rivals_.empty()) rivals_ = meaning.rivals;
      if (!meaning.assignments.empty()) {
        meaning.assignments.insert(meaning.assignments.begin(), earlier.begin(), earlier.end());
        if (next != cues.end()) {
          divide({cut, cues.end()}, meaning.subject, true, meaning.assignments);
        } else if (readings_.empty() || !same(readings_[0].assignments, meaning.assignments)) {
          readings_.push_back(std::move(meaning));
        }
      }
      if (cut == cues.end()) break;
    }
  }

  bool isCount(const Cue& cue) const {
    return cue.figures.size() == 1 && setup_.wording.figures[cue.figures[0]].kind == Kind::Count;
  }

  void read(const Demand& demand) {
    readings_.clear();
    rivals_.clear();
    const ptrdiff_t values = std::ranges::count_if(demand.cues, &Cue::isValue);
    if (values > 0 && values <= kMostValues) divide(demand.cues, demand.standsAlone ? Mention() : subject_, false, {});
    if (readings_.size() == 1 && !contradicts(readings_[0].assignments)) {
      subject_ = readings_[0].subject;
      std::ranges::move(readings_[0].assignments, std::back_inserter(changes_.assignments));
      return;
    }
    if (readings_.empty() && changes_.rivals.empty()) changes_.rivals = rivals_;
    size_t first = demand.cues[0].first;
    size_t end = first;
    for (const Cue& cue : demand.cues) {
      first = std::min(first, cue.first);
      end = std::max(end, cue.end);
    }
    for (size_t at = first; at < end; ++at) changes_.left[at] = true;
  }

  bool contradicts(const std::vector<Assignment>& assignments) const {
    std::vector<Assignment> all = changes_.assignments;
    for (const Assignment& each : assignments) {
      const auto earlier = std::ranges::find(all, each.variable, &Assignment::variable);
      if (earlier != all.end() && earlier->value != each.value) return true;
      all.push_back(each);
    }
    return false;
  }

  const Setup& setup_;
  Changes changes_;
  Mention subject_;
  /// Of the clause at hand.
  std::vector<Meaning> readings_;
  std::vector<Assignment> rivals_;
};

}  // namespace

Changes changesOf(const Setup& setup) { return Reader(setup).read(); }

}  // namespace trammel::planner
