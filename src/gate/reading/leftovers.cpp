// What a request says and nothing measures. A word that the lexicon knows is accounted for like a figure: a claim
// stands for it, or it adds nothing to the claims beside it, or the user is told.
#include <map>
#include <ranges>

#include "gate/reading/reading.hpp"
#include "request/phrases.hpp"

namespace trammel::gate {
namespace {

using S = Speech;
using enum Role;

constexpr std::string_view kShaping =
    "centreline centerline midpoint midline axis angles split dovetail concave convex opposite perpendicular diagonal "
    "diagonally equal alternating offcentre "
    "helical spiral wavy bent teardrop keyhole star heart diamond oblong crescent zigzag trapezoid trapezoidal "
    "trapezium semicircular hemispherical spherical sloping slanting oblique tangent across half quarter";
/// A participle is taken to shape the part, unless it is one of these.
constexpr std::string_view kNotShaping =
    "anodised anodized painted coated plated galvanised galvanized polished brushed hardened printed moulded molded "
    "turned welded used needed required wanted called named described specified stated listed provided included "
    "designed intended modelled modeled simplified finished completed exported attached mounted bolted screwed glued "
    "fixed supported based oriented unchanged changed added removed red bed led speed feed seed shed reed sled sided";

bool isShaping(const std::string& word) {
  return request::among(word, kShaping) || (word.ends_with("ed") && !request::among(word, kNotShaping));
}

bool tellsWhere(Role role) {
  return isAny(role, {Facing, Along, Across, Axial, Inner, Outer, Origin, Host, Picked, Centre, Corner, Ends, Edges,
                      Even, Lengthwise, Crosswise, Bearing});
}

class Leftovers {
 public:
  Leftovers(const Terms& terms, const request::Tokens& tokens, const Occasion& occasion, const Things& things)
      : terms_(terms), tokens_(tokens), edits_(occasion.edits), unread_(tokens.size()) {
    for (const Thing& thing : things) {
      for (const Claim& claim : thing.claims) {
        if (claim.turn == occasion.turn && claim.token) kept_.emplace(*claim.token, &claim);
      }
    }
  }

  void note(Gist& gist) {
    for (size_t at = 0; at < terms_.size(); ++at) {
      const Term& term = terms_[at];
      const bool isUnknown = term.isUnknown() && !terms_.says(at, "four");
      const bool isLost = isLoose(at) && !isCovered(at);
      const size_t end = isUnknown ? term.first + 1 : term.end;
      for (size_t token = term.first; token < end && (isUnknown || isLost); ++token) unread_[token] = true;
      const bool shapes = (((isUnknown && (isShaping(term.word) || picksSide(at))) || isLost) && !isInName(at)) ||
                          compares(at) || namesSide(at);
      if (shapes && std::ranges::count(gist.shaping, term.claim.text) == 0) gist.shaping.push_back(term.claim.text);
    }
    for (size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_.is(at, "sharp symmetric symmetrical symmetrically parallel tapered tapering flush stepped flanged"))
        unread_[at] = true;
      if (const auto end = fillerEnd(at)) gist.shaping.push_back(tokens_.typed(at, *end));
    }
    gist.unread = tokens_.runsOf(unread_);
  }

 private:
  const Claim* claimOf(size_t at) const {
    const auto found = kept_.find(terms_[at].first);
    return at < terms_.size() && found != kept_.end() ? found->second : nullptr;
  }

  template <class Test>
  bool inSentence(size_t at, const Test& test) const {
    while (!terms_.is(at - 1, S::Stop)) --at;
    for (; !terms_.is(at, S::Stop); ++at) {
      if (test(at)) return true;
    }
    return false;
  }

  bool compares(size_t at) const {
    return terms_.is(at, S::Comparative) && terms_[at].claim.role != Position &&
           (!edits_ || terms_.says(at + 1, "than"));
  }

  ptrdiff_t count(std::initializer_list<Role> roles) const {
    return std::ranges::count_if(kept_, [&](const auto& each) { return isAny(each.second->role, roles); });
  }

  bool measuresTaper() const {
    return count({Diameter}) > 1 || count({Angle}) > 0 || std::ranges::any_of(kept_, [](const auto& each) {
             return each.second->shape == Shape::Cone || isAny(each.second->end, {End::Top, End::Bottom});
           });
  }

  /// Words that the lexicon passes over, as the figures beside them mostly say the same: here they do not.
  std::optional<size_t> fillerEnd(size_t at) const {
    const bool isPlaced = count({Position, From, Inset, Offset, Above, Circle, Centre, Corner, Origin}) > 0;
    const std::initializer_list<std::pair<std::string_view, bool>> phrases = {
        {"except, but one|two, apart from, other than", false},
        {"tapered|tapering", measuresTaper()},
        {"stepped|flanged", edits_ || count({Diameter, Thread}) > 1},
        {"symmetric|symmetrical|symmetrically, level with, open ended", isPlaced}};
    for (const auto& [phrase, isCovered] : phrases) {
      if (const auto end = isCovered ? std::nullopt : request::phraseEnd(tokens_, at, phrase)) return end;
    }
    return std::nullopt;
  }

  /// "The thick end", "the sloping side".
  bool picksSide(size_t at) const {
    return tokens_.is(terms_[at].end, "edge edges side sides end ends face faces corner corners") && !measuresTaper();
  }

  /// "On the hub side".
  bool namesSide(size_t at) const {
    return terms_.is(at, S::Noun) && terms_.is(at - 1, S::The) && tokens_.is(terms_[at].end, "side");
  }

  /// "As wide as the plate", "the same height".
  bool equates(size_t at) const {
    const size_t word = terms_[at].first;
    return terms_.is(at, {S::Adjective, S::Measure}) && tokens_.is(word - 1, "as same equal") &&
           !terms_.is(at - 1, S::Comparative) &&
           !(edits_ && inSentence(at, [&](size_t each) { return terms_.says(each, "keep keeping"); }));
  }

  bool relates(size_t at) const {
    return terms_.is(at, {S::Above, S::Below}) ||
           (terms_.is(at, S::In) &&
            (terms_[at].claim.negated ||
             request::among(terms_[at].opening, "near around between against flush concentric")));
  }

  /// It could have been a claim, and is none.
  bool isLoose(size_t at) const {
    return (terms_.is(at, S::Tag) || relates(at) || equates(at) || (terms_.is(at, S::Adjective) && picksSide(at))) &&
           claimOf(at) == nullptr;
  }

  /// "The back plate" is called so, wherever it is.
  bool isInName(size_t at) const {
    size_t first = at;
    while (terms_.is(first - 1, {S::Tag, S::Word})) --first;
    if (terms_.is(at, S::Noun)) return false;
    while (terms_.is(at, {S::Tag, S::Word})) ++at;
    return terms_.is(at, S::Noun) &&
           (terms_.is(first - 1, S::The) || isAny(terms_[at].noun, {Noun::Slab, Noun::Floor, Noun::Wall}) ||
            terms_[at].form == Form::Plate || (terms_.says(at - 1, "raised") && terms_[at].noun == Noun::Boss) ||
            terms_.says(at, "cap"));
  }

  bool isCovered(size_t at) const {
    const Claim& said = terms_[at].claim;
    if (equates(at)) return false;
    if (relates(at) || tellsWhere(said.role)) return isPlaceCovered(at);
    // The sizes of a round thing or a rectangle are measured as such.
    if (said.role == Outline) return isAny(said.shape, {Shape::Round, Shape::Rectangle}) || isBesideClaim(at);
    if (said.role == Tapped) return inSentence(at, [&](size_t each) { return terms_[each].claim.role == Thread; });
    if (said.role == Blind) return inSentence(at, [&](size_t each) { return terms_[each].form == Form::Flange; });
    if (said.role == Spanning)
      return terms_.is(at - 1, S::Figure) || terms_.is(at + 1, S::Figure) || count({Through}) > 0;
    return isAny(said.role, {Solid, Material, Clearance});
  }

  /// A groove is square, and a link's ends are round, by the sizes that they are given.
  bool isBesideClaim(size_t at) const {
    return terms_[at].claim.shape == Shape::Obround ||
           (terms_[at].claim.shape == Shape::Square && terms_[at + 1].noun == Noun::Groove);
  }

  /// "12 above the floor", "outside dimensions", "5 is left", "centred on the Z axis": these place no feature.
  bool isAside(size_t at) const {
    const bool endsFigure = terms_.is(at - 1, S::Figure) && (terms_.is(at, S::Above) || terms_.isTag(at, {Corner}));
    const bool tellsHowMeasured =
        terms_.isTag(at, {Outer}) && (terms_.is(at + 1, S::Measure) || terms_.endsClause(at + 1));
    const bool opens = terms_.is(at - 2, S::From) && terms_.is(at - 3, S::Stop);
    const bool isAboutAxes = terms_.isTag(at, {Centre}) && terms_.is(at + 3, S::Axis);
    // "Go back", "that is right".
    const bool isOtherSense = terms_.says(at, "back right") && !terms_.is(at - 1, {S::The, S::In, S::A, S::Tag});
    return isOtherSense || endsFigure || tellsHowMeasured || opens || isAboutAxes ||
           (terms_.says(at, "left") && terms_.is(at - 1, S::Link)) ||
           (terms_.says(at, "foot") && !terms_.is(at - 1, S::The)) ||
           (terms_.isTag(at, {Bearing}) && terms_[at].claim.listed > 1 && edits_);
  }

  bool isPlaceCovered(size_t at) const {
    // "Near each corner", "the left end", "beside the boss": the phrase is measured by another of its words.
    size_t first = at;
    size_t last = at;
    while (terms_.is(first - 1, S::Tag)) --first;
    while (terms_.is(last + 1, {S::Tag, S::The, S::Each}) || (relates(at) && terms_[last + 1].claim.role == Count))
      ++last;
    const auto isMeasured = [&](size_t each) { return claimOf(each) != nullptr && tellsWhere(claimOf(each)->role); };
    if (std::ranges::any_of(std::views::iota(first, last + 1), isMeasured)) return true;
    if (relates(at) && !terms_[last + 1].isUnknown() && isMeasured(last + 1)) return true;
    if (isAside(at)) return true;
    // "Its edge is 20 from the end" is not its centre.
    if (terms_.says(at, "edge") && terms_.is(at + 1, S::Link)) return false;
    // Figures say more exactly where it is, and where the whole part lies is no matter of its shape.
    return inSentence(at, [&](size_t each) {
      const Claim* claim = claimOf(each);
      return terms_.says(each, "origin") || terms_.isTag(each, {Origin}) ||
             (claim != nullptr && claim->isFigure &&
              (isPlace(claim->role) || isAny(claim->role, {Distance, Circle, CircleRadius, Gap, Reach, Rise})));
    });
  }

  const Terms& terms_;
  const request::Tokens& tokens_;
  bool edits_;
  std::vector<bool> unread_;
  /// This turn's claims, by their first tokens.
  std::map<size_t, const Claim*> kept_;
};

}  // namespace

void noteLeftovers(const Terms& terms, const request::Tokens& tokens, const Occasion& occasion, const Things& things,
                   Gist& gist) {
  Leftovers(terms, tokens, occasion, things).note(gist);
}

}  // namespace trammel::gate
