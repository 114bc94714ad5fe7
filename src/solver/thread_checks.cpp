// Checks of what is noted on round faces: threads and tolerance classes.
#include <algorithm>

#include "features/features.hpp"
#include "geometry/extent.hpp"
#include "solver/check.hpp"
#include "standards/fits.hpp"
#include "standards/threads.hpp"

namespace trammel {
namespace {

using namespace type;

bool has(const std::vector<int>& faces, int face) { return std::ranges::count(faces, face) > 0; }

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

/// With its lead-in, or of the chosen faces alone if that is nearer what is wanted.
Measurement lengthOf(const features::Thread& thread, const Selection& chosen, double wanted) {
  std::vector<int> faces;
  std::ranges::copy_if(thread.faces, std::back_inserter(faces), [&](int face) { return has(chosen.items, face); });
  const auto [low, high] = extentAlong(compoundOf(chosen.body.faces(faces)), thread.axis);
  const bool ofFaces = high - low < thread.length && std::abs(high - low - wanted) < std::abs(thread.length - wanted);
  const Spread span = ofFaces ? Spread{low, high} : Spread{0, thread.length};
  return {thread.internal ? Measurement::Kind::Depth : Measurement::Kind::Extent, span.high - span.low,
          "length of the thread " + thread.name, subjectOf(chosen.body, thread.faces),
          Measurement::Line{along(thread.axis, span.low), along(thread.axis, span.high)}};
}

void thread(const Args& args, Verdict& verdict) {
  const ThreadSize size = threadSize(args["standard"].text());
  const bool leftHanded = args["hand"].is("left");
  std::vector<Measurement> diameters, pitches, lengths;
  for (const Selection& selection : args["faces"].selections()) {
    std::vector<int> plain = selection.items;
    for (const features::Thread& each : features::threadsOf(selection.body)) {
      const auto bears = [&](int face) { return has(each.faces, face); };
      if (each.name != size.name || std::erase_if(plain, bears) == 0) continue;
      if (each.leftHanded != leftHanded)
        verdict.require(false, each.leftHanded ? R"(the thread is left-handed; if it should be, add hand="left")"
                                               : "the thread is right-handed, wanted left");
      const Measurement::Subject subject = subjectOf(selection.body, each.faces);
      const std::string of = " of the thread " + size.name + " on " + subject.name;
      diameters.push_back({Measurement::Kind::Diameter, size.diameter, "major diameter" + of, subject});
      pitches.push_back({Measurement::Kind::Pitch, size.pitch, "pitch" + of, subject});
      if (args["length"]) lengths.push_back(lengthOf(each, selection, args["length"].number()));
    }
    // Where a modelled thread stops, it leaves small flat faces.
    const auto isEnd = [&](int face) {
      return selection.body.label(face).thread.starts_with(size.name) && planeOf(selection.body.face(face));
    };
    if (plain.size() < selection.items.size()) std::erase_if(plain, isEnd);
    verdict.require(plain.empty(), plain.empty() ? selection.body.name + " has the thread " + size.name
                                                 : selection.body.nameOf(plain[0]) + " lacks the thread " + size.name);
  }
  verdict.recordAll(diameters);
  verdict.recordAll(pitches);
  if (!lengths.empty()) verdict.compareAll("its length", args["length"].number(), lengths);
}

}  // namespace

std::vector<Check> threadChecks() {
  const Arguments subject = {optional("body", bodies()), required("faces", faces())};
  return {
      {{"thread", "The faces bear this thread, noted or modelled",
        subject + Arguments{required("standard", text()), optional("length", length()),
                            optional("hand", choice({"right", "left"}))},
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
