#include "solver/check.hpp"

#include <algorithm>
#include <numeric>

namespace trammel {
namespace {

constexpr double kLengthTolerance = 0.01;
constexpr double kAngleTolerance = 0.01;
constexpr double kAmountShare = 1e-3;

double defaultTolerance(Measurement::Kind kind, double wanted) {
  if (kind == Measurement::Kind::Count) return 0;
  if (kind == Measurement::Kind::Volume || kind == Measurement::Kind::Mass) return kAmountShare * std::abs(wanted);
  return kind == Measurement::Kind::Angle ? kAngleTolerance : kLengthTolerance;
}

/// What decides a figure's unit on the page.
const char* quantityOf(Measurement::Kind kind) {
  switch (kind) {
    case Measurement::Kind::Count: return "count";
    case Measurement::Kind::Angle: return "angle";
    case Measurement::Kind::Mass: return "mass";
    case Measurement::Kind::Volume: return "volume";
    default: return "length";
  }
}

std::string found(const std::string& label, const std::optional<gp_Pnt>& place, double value) {
  return label + (place ? ", at " + show(*place) + "," : "") + " is " + show(value);
}

}  // namespace

double Verdict::toleranceFor(Measurement::Kind kind, double wanted) const {
  return (given_ < 0 || kind == Measurement::Kind::Count ? defaultTolerance(kind, wanted) : given_) + 1e-6 +
         1e-7 * std::abs(wanted);
}

void Verdict::require(bool holds, const std::string& finding) {
  // Once anything fails, only what fails is worth reading.
  if (!holds && ok_) findings_.clear();
  if (!holds || ok_) findings_.push_back(finding);
  ok_ = ok_ && holds;
}

void Verdict::record(const Measurement& measured) { measurements_.push_back(measured.toJson()); }

bool Verdict::recordAll(const std::vector<Measurement>& measured) {
  if (measured.empty()) return false;
  Measurement all = measured[0];
  for (const Measurement& each : std::span(measured).subspan(1)) {
    if (std::abs(each.value - all.value) > defaultTolerance(all.kind, all.value)) return false;
    all.subject.add(each.subject);
  }
  record(all);
  return true;
}

void Verdict::tabulate(const std::string& label, Measurement::Kind kind, double wanted, double value) {
  expected_[label] = wanted;
  measured_[label] = value;
  kinds_[label] = quantityOf(kind);
}

void Verdict::judge(const std::string& label, const std::optional<gp_Pnt>& place, Measurement::Kind kind, double wanted,
                    double value) {
  const bool holds = std::abs(wanted - value) <= toleranceFor(kind, wanted);
  require(holds, found(label, place, value) + (holds ? "" : ", wanted " + show(wanted)));
  tabulate(label, kind, wanted, value);
}

void Verdict::compareAll(const std::string& label, double wanted, Measurement::Kind kind,
                         const std::vector<double>& values) {
  if (values.empty()) return require(false, "there is no " + label + " to measure, wanted " + show(wanted));
  judge(label, {}, kind, wanted, std::ranges::max(values, {}, [&](double value) { return std::abs(value - wanted); }));
}

void Verdict::compareAll(const std::string& label, double wanted, const std::vector<Measurement>& measured) {
  compareAll(label, wanted, measured.empty() ? Measurement::Kind::Distance : measured[0].kind, valuesOf(measured));
  recordAll(measured);
}

void Verdict::compare(const std::string& label, double wanted, const Measurement& measured,
                      const std::optional<gp_Pnt>& place) {
  judge(label, place, measured.kind, wanted, measured.value);
  record(measured);
}

void Verdict::atLeast(const std::string& label, double wanted, const Measurement& measured, const gp_Pnt& place) {
  const bool holds = measured.value >= wanted - (given_ < 0 ? kSameLength : given_);
  require(holds, found(label, place, measured.value) + (holds ? ", at least " : ", wanted at least ") + show(wanted));
  tabulate(label, measured.kind, wanted, measured.value);
  record(measured);
}

Json Verdict::toJson() const {
  return {{"ok", ok_},       {"message", listOf(findings_, 6)}, {"expected", expected_}, {"measured", measured_},
          {"kinds", kinds_}, {"measurements", measurements_}};
}

std::vector<int> axesGiven(const Args& point) {
  std::vector<int> axes;
  for (int axis = 0; axis < 3; ++axis) {
    if (point.items()[axis]) axes.push_back(axis);
  }
  if (!axes.empty()) return axes;
  throw Error("bad_value", "Every part of " + quote(point.json()) + " is null, so nothing would be measured",
              "Give at least one number.");
}

std::vector<int> facesOfBody(const Args& args) {
  const Body& body = args["body"].body();
  if (!args["faces"]) {
    std::vector<int> all(body.part->faceCount());
    std::iota(all.begin(), all.end(), 0);
    return all;
  }
  const Selection faces = args["faces"].selection();
  if (faces.body.name == body.name) return faces.items;
  throw Error("bad_value", "Those faces are of " + faces.body.name + ", and not of " + body.name,
              "Name the body that has them.");
}

const std::vector<Check>& allChecks() {
  static const std::vector<Check> checks = [] {
    std::vector<Check> all;
    for (const auto& some : {extentChecks(),
                             {holesCheck()},
                             blendChecks(),
                             relationChecks(),
                             threadChecks(),
                             {gearCheck(), wallCheck(), symmetryCheck()},
                             assemblyChecks()}) {
      all.insert(all.end(), some.begin(), some.end());
    }
    for (Check& check : all) {
      Arguments& arguments = check.declaration.arguments;
      // It has the unit of the number that is wanted.
      const auto wanted = std::ranges::find(arguments, "equals", &Argument::name);
      Type tolerance = type::quantity();
      if (wanted != arguments.end() && wanted->type.kind != Kind::List) tolerance.unit = wanted->type.unit;
      if (check.measure) arguments.push_back(optional("tolerance", tolerance));
    }
    return all;
  }();
  return checks;
}

}  // namespace trammel
