#include "gate/gate.hpp"

#include "document/text.hpp"
#include "gate/matching/interpreter.hpp"
#include "gate/notices.hpp"
#include "gate/wording.hpp"

namespace trammel::gate {
namespace {

constexpr auto kHowToRead =
    "If the solid has it, give the parameter that holds it an English label and covers, as in w = param(8, "
    "label=\"Slot "
    "width\", covers=[";

/// Figures first, and each kind by its number.
Json inOrder(Json::array_t list) {
  std::ranges::sort(list, {}, [](const Json& each) {
    const std::string id = each["id"];
    return std::pair(id[0], std::stoul(id.substr(1)));
  });
  return list;
}

/// A word about something that the solver does not know is no requirement, for nothing could measure it.
bool isStated(const Thing& thing, const Claim& claim) {
  if (claim.isFigure || claim.role == Role::Lettering) return true;
  if (claim.role == Role::Host && thing.has({Role::Absent})) return false;
  return !claim.implied && (!thing.is({Noun::Unknown, Noun::Picked}) || claim.role == Role::Exists) &&
         !isAny(claim.role, {Role::Unknown, Role::Material}) &&
         (claim.role != Role::Exists || std::ranges::none_of(thing.claims, [&](const Claim& other) {
            return other.isFigure && other.turn == claim.turn;
          }));
}

class Judge {
 public:
  Judge(const Ledger& ledger, const Candidate& candidate)
      : ledger_(ledger),
        inventory_(candidate.bodies),
        matches_(matchAll(inventory_, ledger.things, ledger.pasts)),
        interpreter_(inventory_, ledger.things, matches_, candidate.document, candidate.report),
        witness_(inventory_),
        isInPieces_(isInPieces(inventory_, ledger)) {}

  Json::array_t verdicts() {
    Json::array_t verdicts;
    for (size_t at = 0; at < ledger_.things.size(); ++at) {
      const Thing& thing = ledger_.things[at];
      for (size_t each = 0; each < thing.claims.size(); ++each) {
        const Claim& claim = thing.claims[each];
        const Finding& found = matches_[at].findings[each];
        // What goes without saying is spoken of only where it is untrue of something that is there.
        const bool fails = !found.holds && !matches_[at].items.empty() && claim.role != Role::Unknown;
        if (fails || (isStated(thing, claim) && (claim.isFigure || !claim.replaced || !claim.identifies)))
          verdicts.push_back(verdictOn(at, claim, found));
      }
    }
    for (const Claim& reading : ledger_.readings) {
      const Finding found = reading.replaced || inventory_.bodies().empty() ? Finding{} : interpreter_.measure(reading);
      verdicts.push_back(worded({}, reading, found, found.subjects));
    }
    settleRestated(verdicts);
    return verdicts;
  }

  std::vector<std::string> notices(const Json& document) const {
    return noticesOn(inventory_, ledger_, matches_, document);
  }

 private:
  Json verdictOn(size_t at, const Claim& claim, Finding found) {
    const Thing& thing = ledger_.things[at];
    const bool isOpen =
        !found.holds && !inventory_.bodies().empty() && isOpenToReading(inventory_, ledger_.things, at, claim, found);
    if (isOpen) found = interpreter_.interpret(thing, claim).value_or(found);
    const bool isUnknown = claim.role == Role::Exists && thing.noun == Noun::Unknown;
    if (isUnknown) found = interpreter_.findNamed(thing);
    if (claim.role == Role::Lettering) found = interpreter_.findLettering(claim);
    if (isInPieces_ && at == kThePart && found.holds) found = {.text = "the part is several bodies"};
    if (claim.doubtful)
      found = {.text = "it may mean " + show(claim.value) + " or " + show(claim.otherValue.value_or(0))};
    Json verdict = worded(thing, claim, found, found.reading.empty() ? matches_[at].items : found.subjects);
    if (verdict["state"] != "unverified") return verdict;
    if (isOpen) verdict["advice"] = kHowToRead + quote(claim.id) + "]).";
    if (isUnknown)
      verdict["advice"] = "If the solid has it, put " + quote(thing.name()) + " in the id of the step that makes it.";
    if (claim.doubtful) verdict["advice"] = "Ask the user which.";
    return verdict;
  }

  Json worded(const Thing& thing, const Claim& claim, const Finding& found, const Items& items) {
    Json verdict = requirementOf(thing, claim);
    verdict["state"] = claim.replaced ? "replaced" : found.holds ? "verified" : "unverified";
    if (claim.replaced) return verdict;
    if (claim.change && found.wanted && (claim.isFigure || claim.change->factor != 1)) verdict["value"] = *found.wanted;
    if (found.holds || found.value || !found.lines.empty())
      verdict["evidence"] = witness_.evidenceOf(claim, found, items);
    if (!found.holds) verdict["finding"] = shortfallOf(thing, claim, found, items);
    if (!found.holds && claim.replaceable) verdict["replaceable"] = true;
    if (!found.reading.empty()) verdict["reading"] = found.reading;
    if (claim.followsEdit) verdict["followsEdit"] = true;
    return verdict;
  }

  /// A tolerance, or the answer to what a figure meant, stands or falls with that figure.
  void settleRestated(Json::array_t& verdicts) const {
    const auto withId = [&](const std::string& id) {
      return std::ranges::find_if(verdicts, [&](const Json& each) { return each["id"] == id; });
    };
    for (const Thing& thing : ledger_.things) {
      for (const Claim& claim : thing.claims) {
        if (claim.restates.empty() || withId(claim.restates) == verdicts.end()) continue;
        Json verdict = *withId(claim.restates);
        for (const char* own : {"id", "turn", "text", "context", "value"}) verdict[own] = (*withId(claim.id))[own];
        *withId(claim.id) = std::move(verdict);
      }
    }
  }

  const Ledger& ledger_;
  const Inventory inventory_;
  const std::vector<Match> matches_;
  Interpreter interpreter_;
  Witness witness_;
  bool isInPieces_;
};

/// A solid that already was as asked needs no change.
bool changedNothing(const Json& turns, const Ledger& ledger, const Candidate& candidate,
                    const Json::array_t& verdicts) {
  if (ledger.before.empty() || !ledger.gist.asksForChange || !areSame(ledger.before, candidate.bodies)) return false;
  const Json& before = turns[ledger.turn]["before"];
  const auto differs = [&](const char* key) {
    return before.value(key, Json()) != candidate.document.value(key, Json());
  };
  if (ledger.gist.isAboutDocument && std::ranges::any_of(std::array{"parameters", "steps", "checks", "name"}, differs))
    return false;
  const auto isOfTurn = [&](const Json& each) { return each["turn"] >= ledger.turn && each["state"] != "replaced"; };
  return !ledger.gist.isPlain || std::ranges::none_of(verdicts, isOfTurn) ||
         std::ranges::any_of(verdicts,
                             [&](const Json& each) { return isOfTurn(each) && each["state"] == "unverified"; });
}

}  // namespace

Json requirementsOf(const Json& turns) {
  const Ledger ledger = ledgerOf(turns, nullptr);
  Json::array_t list;
  for (const Thing& thing : ledger.things) {
    for (const Claim& claim : thing.claims) {
      if (isStated(thing, claim)) list.push_back(requirementOf(thing, claim));
    }
  }
  for (const Claim& reading : ledger.readings) list.push_back(requirementOf({}, reading));
  return inOrder(std::move(list));
}

Json audit(const Json& turns, const std::vector<std::string>& closed, const Candidate& candidate,
           const Builder& build) {
  Ledger ledger = ledgerOf(turns, build);
  const auto isClosed = [&](const std::string& id) { return std::ranges::count(closed, id) > 0; };
  for (Claim& reading : ledger.readings) reading.replaced = isClosed(reading.id);
  for (Thing& thing : ledger.things) {
    for (Claim& claim : thing.claims) claim.replaced = claim.replaced || isClosed(claim.id);
  }
  Judge judge(ledger, candidate);
  Json::array_t verdicts = judge.verdicts();
  std::erase_if(verdicts, [&](const Json& each) { return isClosed(each["id"]); });
  Json unmet = Json::array();
  if (changedNothing(turns, ledger, candidate, verdicts))
    unmet.push_back("The request asks for a change, and the model is as it was.");
  return {{"requirements", inOrder(std::move(verdicts))},
          {"notices", judge.notices(candidate.document)},
          {"unmet", unmet},
          {"unread", ledger.unread}};
}

}  // namespace trammel::gate
