// Checks of what is noted on round faces: threads and tolerance classes.
#include <algorithm>

#include "geometry/extent.hpp"
#include "solver/check.hpp"
#include "standards/fits.hpp"
#include "standards/threads.hpp"

namespace trammel {
namespace {

using namespace type;

/// The least and the most that any of the faces may be across.
Spread limitsOf(const Selection& faces, bool isHole, Verdict& verdict) {
  Spread spread;
  std::vector<Measurement> diameters;
  for (const int face : faces.items) {
    const auto radius = radiusOf(faces.body.face(face));
    const std::string& grade = faces.body.label(face).fit;
    const Measurement::Subject subject = subjectOf(faces.body, {face});
    if (!radius || grade.empty() || isHollow(faces.body.face(face)) != isHole) {
      throw Error("no_fit", subject.name + " is not a " + (isHole ? "hole" : "shaft") + " with a tolerance class",
                  "Name the hole first, and give both a fit step.");
    }
    const Limits limits = fitLimits(2 * *radius, grade);
    spread.add({2 * *radius + limits.lower, 2 * *radius + limits.upper});
    diameters.push_back({Measurement::Kind::Diameter, 2 * *radius, "diameter of " + subject.name, subject});
    verdict.vouch("length", 2 * *radius);
  }
  verdict.recordAll(diameters);
  return spread;
}

void fit(const Args& args, Verdict& verdict) {
  const Spread hole = limitsOf(args["between"].items()[0].selection(), true, verdict);
  const Spread shaft = limitsOf(args["between"].items()[1].selection(), false, verdict);
  const double tightest = hole.low - shaft.high;
  const double loosest = hole.high - shaft.low;
  const std::string kind = tightest > -1e-9 ? "clearance" : (loosest < 1e-9 ? "interference" : "transition");
  verdict.require(args["is"].is(kind), "the fit is " + kind + ", with play from " + show(tightest) + " to " +
                                           show(loosest) +
                                           (args["is"].is(kind) ? "" : ", wanted " + args["is"].text()));
}

void thread(const Args& args, Verdict& verdict) {
  const ThreadSize size = threadSize(args["standard"].text());
  for (const Selection& selection : args["faces"].selections()) {
    const auto bears = [&](int face) {
      return selection.body.label(face).thread.starts_with(size.name + " ") ||
             selection.body.label(face).thread == size.name;
    };
    verdict.require(std::ranges::all_of(selection.items, bears),
                    selection.body.name +
                        (std::ranges::all_of(selection.items, bears) ? " has the thread " : " lacks the thread ") +
                        size.name);
    if (!args["length"]) continue;
    const auto round =
        std::ranges::find_if(selection.items, [&](int face) { return axisOf(selection.body.face(face)).has_value(); });
    const auto [low, high] =
        extentAlong(compoundOf(selection.shapes()),
                    axisOf(Selection{
                        selection.body, Entity::Face, {round == selection.items.end() ? selection.items[0] : *round}}));
    const double noted = selection.body.label(selection.items[0]).threadLength;
    verdict.compare("its length", args["length"].number(),
                    {Measurement::Kind::Extent, noted > 0 ? std::min(noted, high - low) : high - low,
                     "length of the thread " + size.name, subjectOf({selection})});
  }
  verdict.vouch("length", size.diameter);
  verdict.vouch("length", size.pitch);
}

}  // namespace

std::vector<Check> threadChecks() {
  const Arguments subject = {optional("body", bodies()), required("faces", faces())};
  return {
      {{"thread", "The faces bear this thread, noted or modelled",
        subject + Arguments{required("standard", text()), optional("length", length())},
        R"({"faces": "tap.wall", "standard": "M6"})"},
       thread},
      {{"fit",
        "What kind of fit a hole and a shaft make, from their diameters and ISO 286 classes",
        {required("between", tuple(faces(), 2, "[hole, shaft]")),
         required("is", choice({"clearance", "transition", "interference"}))},
        R"({"between": ["bore.wall", "pin.side"], "is": "clearance"})"},
       fit},
  };
}

}  // namespace trammel
