#include "planner/changes/change.hpp"

#include <algorithm>
#include <cmath>

#include "document/text.hpp"
#include "planner/changes/addition.hpp"
#include "planner/changes/demands.hpp"
#include "planner/changes/setting.hpp"
#include "planner/doubts.hpp"
#include "planner/material.hpp"

namespace trammel::planner {
namespace {

constexpr size_t kMostOffers = 3;

/// What the earlier requests leave to this one.
struct Past {
  size_t figures = 0;
  /// As one of them declared it, which comes before the page's.
  std::optional<double> unit{};
  /// That of all their lengths, if they have just one.
  std::optional<double> habit{};
};

Past pastOf(const std::vector<EarlierRequest>& requests) {
  Past past;
  for (const EarlierRequest& request : requests) {
    if (request.pictured) {
      ++past.figures;
      continue;
    }
    const auto usual = past.unit ? past.unit : request.unit;
    const Wording wording(request.text, usual);
    past.figures += wording.figures.size();
    if (wording.unit != usual) past.unit = wording.unit;
    for (const Figure& figure : wording.figures) {
      if (request.undone || request.unit || figure.kind != Kind::Length || !figure.thread.empty()) continue;
      past.habit = past.habit.value_or(figure.scale) == figure.scale ? figure.scale : 1;
    }
  }
  return past;
}

/// After "a box 10 x 6 x 4 cm", "make it 5 deep" is as likely centimetres.
void doubtBareLengths(Wording& wording, const Changes& changes, double habit) {
  for (const Assignment& each : changes.assignments) {
    for (const size_t index : each.figures) {
      Figure& figure = wording.figures[index];
      if (each.variable->kind != Kind::Length || figure.hasUnit || figure.scale != 1) continue;
      figure.doubt = Doubt::Unit;
      figure.other = figure.written * habit;
    }
  }
}

/// A value a little way from the present one, and within its range.
Json neighbourOf(const Variable& variable, const Json& parameters, int direction) {
  const Json& declared = parameters[variable.name];
  if (!variable.choices.empty()) {
    const auto found = std::ranges::find(variable.choices, unbounded(parameters).fill("{" + variable.name + "}"));
    return found >= variable.choices.end() - 1 ? variable.choices.front() : found[1];
  }
  Scope scope = unbounded(parameters);
  double step =
      variable.kind == Kind::Count ? 1 : roundFigure(std::abs(variable.value) / (variable.value < 10 ? 3 : 10));
  if (declared.contains("step")) step = std::max(step, scope.valueOf(declared["step"]));
  const char* bound = direction > 0 ? "max" : "min";
  const double next = variable.value + direction * step;
  const bool fits = !declared.contains(bound) || direction * (scope.valueOf(declared[bound]) - next) >= 0;
  return tidy(fits ? next : variable.value - direction * step);
}

/// By its label or, where that would not be understood, by its name.
std::string wordingOf(const Assignment& wanted, const Variables& variables) {
  const Variable& variable = *wanted.variable;
  const std::string unit = variable.kind == Kind::Length ? " mm" : variable.kind == Kind::Angle ? "°" : "";
  const std::string value = wanted.value.is_string() ? wanted.value.get<std::string>() : show(wanted.value) + unit;
  const bool counts = variable.kind == Kind::Count && variable.phrasings[0].implied;
  std::string text = "set the " + std::string(counts ? "number of " : "") +
                     lower(variable.label.substr(0, variable.label.find(" ("))) + " to " + value;
  const Wording wording(text);
  const std::vector<Assignment> read = changesOf({wording, variables}).assignments;
  return read.size() == 1 && read[0].variable == &variable ? text : "set " + variable.name + " to " + value;
}

/// A small change to each of a few parameters, those that the request seems to speak of first.
std::vector<std::string> offersFor(const Wording& wording, const Json& design, const Variables& variables) {
  Concepts spoken;
  for (const Demand& demand : demandsOf(wording, variables)) {
    for (const Cue& cue : demand.cues) spoken.insert(cue.mention.concepts.begin(), cue.mention.concepts.end());
  }
  int direction = 1;
  for (size_t at = 0; at < wording.tokens.size(); ++at) {
    if (directionOf(wording.tokens, at) < 0) direction = -1;
  }
  std::vector<std::string> offers;
  for (const bool near : {true, false}) {
    for (const Variable& variable : variables.all()) {
      const bool isSpoken = std::ranges::any_of(variable.phrasings[0].concepts,
                                                [&](const std::string& each) { return spoken.contains(each); });
      if (isSpoken != near || offers.size() == kMostOffers) continue;
      offers.push_back(wordingOf({&variable, neighbourOf(variable, design["parameters"], direction)}, variables));
    }
  }
  return offers;
}

Attempt whichOf(const std::vector<Assignment>& rivals, const Wording& wording, const Variables& variables) {
  std::string labels;
  std::vector<std::string> offers;
  for (const Assignment& rival : rivals) {
    labels += (labels.empty() ? "" : " or ") + quote(rival.variable->label);
    offers.push_back(wordingOf(rival, variables));
  }
  const std::string words = wording.tokens.typed(rivals[0].first, rivals[0].end);
  return refusal({"ambiguous_change", "Is " + quote(words) + " about " + labels + "?", ""}, offers);
}

Attempt cannotChange(const Wording& wording, const Changes& changes, const Json& design, const Variables& variables) {
  Attempt attempt = refusal(
      {"cannot_change",
       variables.all().empty()
           ? "The request names no new part that the built-in planner knows, and this design has no parameters to "
             "change."
           : "The request names no new part that the built-in planner knows, and no value for a parameter of this one.",
       "Choose a language model for anything else."},
      offersFor(wording, design, variables));
  attempt.unused = wording.tokens.runsOf(changes.left);
  return attempt;
}

/// The same assignments, each as far as its range allows.
std::string withinRanges(const Changes& changes, const Json& parameters, const Variables& variables) {
  Scope scope = unbounded(parameters);
  std::string text;
  for (Assignment each : changes.assignments) {
    for (const std::string bound : {"min", "max"}) {
      const Json& declared = parameters[each.variable->name];
      if (!declared.contains(bound) || !each.value.is_number()) continue;
      const double limit = scope.valueOf(declared[bound]);
      if (bound == "min" ? each.value < limit : each.value > limit) each.value = tidy(limit);
    }
    text += (text.empty() ? "" : " and ") + wordingOf(each, variables);
  }
  return text;
}

Attempt changed(const Json& open, const Setup& setup, const Changes& changes, size_t firstFigure, Draft& draft) {
  Json design = open;
  std::vector<std::string> offers;
  for (const Assignment& each : changes.assignments) {
    const Variable& variable = *each.variable;
    const Json was = variable.choices.empty() ? tidy(variable.value) : design["parameters"][variable.name]["value"];
    if (apply(each, design, firstFigure)) {
      draft.assume("Range of " + variable.label, "widened to " + show(each.value));
      offers = {withinRanges(changes, open["parameters"], setup.variables)};
    }
    draft.read(variable.label, each.value, setup.wording.tokens.typed(each.first, each.end), was);
    if (variable.kind == Kind::Length && !each.figures.empty()) assumeUnits(setup.wording, draft);
  }
  return {design, true, draft.readValues(), draft.assumedValues(), {}, {}, offers};
}

}  // namespace

Attempt planChange(const std::string& request, const Circumstances& circumstances, const Variables& variables) {
  const Past past = pastOf(circumstances.earlier);
  Wording wording(request, past.unit ? past.unit : circumstances.unit);
  if (auto question = questionAbout(wording)) return *question;

  Json design = circumstances.design;
  Draft draft(wording.figures.size());
  // What cannot be recorded, or given to one body, stays in the request and is refused with it.
  Wording rest = wording;
  const Json material = takeMaterial(rest, draft);
  const bool remade = !material.empty() && setMaterial(design, material);
  if (remade) {
    wording = rest;
  } else {
    draft = Draft(wording.figures.size());
  }

  const Changes changes = changesOf({wording, variables});
  const std::vector<std::string> left = wording.tokens.runsOf(changes.left);
  const bool any = !changes.assignments.empty() || remade;
  if (left.empty() && !any) return cannotChange(wording, changes, design, variables);
  if (!wording.unit && past.habit.value_or(1) != 1) doubtBareLengths(wording, changes, past.habit.value_or(1));
  if (auto question = questionAbout(wording)) return *question;
  try {
    Attempt attempt = changed(design, {wording, variables}, changes, past.figures + 1, draft);
    if (left.empty()) return attempt;
    // "add four holes, 10 from the edges" is one thing, and "make it 10 thick and add a hole" is two.
    auto addition = planAddition(request, circumstances);
    if (!addition && any && left.size() == 1) {
      Circumstances since = circumstances;
      since.design = attempt.design;
      const size_t first = std::ranges::find(changes.left, true) - changes.left.begin();
      const bool with = wording.tokens.is(first - 1, "with") || wording.tokens.is(first - 2, "with");
      addition = planAddition((with ? "with a " : "") + left[0], since);
      if (addition) addition->read.insert(addition->read.begin(), attempt.read.begin(), attempt.read.end());
    }
    if (addition) return *addition;
  } catch (const Error& error) {
    return refusal(error, offersFor(wording, design, variables));
  }
  return changes.rivals.empty() ? cannotChange(wording, changes, design, variables)
                                : whichOf(changes.rivals, wording, variables);
}

}  // namespace trammel::planner
