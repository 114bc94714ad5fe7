#include "planner/draft.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel::planner {
namespace {

constexpr double kShortest = 0.01;
constexpr double kLongest = 100'000;
constexpr double kMostCopies = 400;

Error outOfRange(const std::string& label, double value, const std::string& range) {
  return {"impossible_size", label + " is " + show(value) + ", but must be " + range + ".", "Correct that figure."};
}

}  // namespace

Json tidy(double value) {
  const double rounded = std::round(value * 1e6) / 1e6;
  return rounded == std::floor(rounded) && std::abs(rounded) < 1e9 ? Json(static_cast<int>(rounded)) : Json(rounded);
}

Covers operator+(Covers a, const Covers& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

Covers coversOf(const std::optional<Stated>& stated) { return stated ? stated->figures : Covers(); }

double roundFigure(double value) {
  const double step = value < 1 ? 0.1 : value < 5 ? 0.5 : value < 50 ? 1 : 5;
  return std::max(step, std::round(value / step) * step);
}

Json rangeAround(double value) {
  return {{"min", tidy(std::min(value, roundFigure(value / (value < 20 ? 4 : 2))))},
          {"max", tidy(roundFigure(value * 3))}};
}

Parameter Draft::declare(const std::string& name, const std::string& label, const std::optional<Stated>& stated,
                         double assumed) {
  std::string free = name;
  for (int number = 2; design_["parameters"].contains(free); ++number) free = name + std::to_string(number);
  const bool restated = stated && std::ranges::max(stated->figures) >= kept_.firstNew;
  if (const Json kept = kept_.parameters.value(free, Json()); kept.contains("value") && !restated) {
    if (!kept["value"].is_number()) throw Error("cannot_change", label + " has become a formula.", "Give it a number.");
    design_["parameters"][free] = kept;
    return {free, kept["value"], coversOf(stated)};
  }
  const double value = stated ? stated->value : assumed;
  if (stated) {
    read(label, tidy(value), stated->text);
  } else {
    assume(label, tidy(value));
  }
  design_["parameters"][free] = {{"value", tidy(value)}, {"min", 1}, {"max", 1}, {"label", label}};
  return {free, value, coversOf(stated)};
}

Parameter Draft::length(const std::string& name, const std::string& label, const std::optional<Stated>& stated,
                        double assumed) {
  Parameter parameter = declare(name, label, stated, assumed);
  if (parameter.value < kShortest || parameter.value > kLongest) {
    throw outOfRange(label, parameter.value, "between " + show(kShortest) + " and " + show(kLongest) + " mm");
  }
  design_["parameters"][parameter.name].update(rangeAround(parameter.value));
  return parameter;
}

Parameter Draft::count(const std::string& name, const std::string& label, const std::optional<Stated>& stated,
                       double assumed) {
  Parameter parameter = declare(name, label, stated, assumed);
  if (parameter.value < 1 || parameter.value > kMostCopies) {
    throw outOfRange(label, parameter.value, "between 1 and " + show(kMostCopies));
  }
  design_["parameters"][parameter.name].update(
      {{"min", tidy(std::min(parameter.value, 2.0))}, {"max", tidy(std::max(parameter.value * 2, 12.0))}, {"step", 1}});
  return parameter;
}

void Draft::keepBelow(const Parameter& parameter, double limit, const std::string& what) {
  Json& declared = design_["parameters"][parameter.name];
  if (parameter.value >= limit - 1e-6) {
    throw Error("impossible_size",
                declared.value("label", parameter.name) + " is " + show(parameter.value) +
                    " mm, but must be less than " + what + ", " + show(limit) + " mm.",
                "Change one of the two, or state it if it was assumed.");
  }
  declared["max"] = tidy(std::clamp(std::floor(limit * 9.5) / 10, parameter.value, declared["max"].get<double>()));
}

void Draft::read(const std::string& label, const Json& value, const std::string& text, const Json& was) {
  read_.push_back({{"label", label}, {"value", value}, {"text", text}});
  if (!was.is_null()) read_.back()["was"] = was;
}

void Draft::assume(const std::string& label, const Json& value) {
  const Json entry = {{"label", label}, {"value", value}};
  if (std::ranges::find(assumed_, entry) == assumed_.end()) assumed_.push_back(entry);
}

std::string Draft::freeId(const std::string& id) const {
  std::string free = id;
  const auto taken = [&](const Json& step) { return step["id"] == free; };
  for (int number = 2; std::ranges::any_of(design_["steps"], taken); ++number) free = id + std::to_string(number);
  return free;
}

std::string Draft::step(const std::string& id, const std::string& skill, Json args) {
  std::string free = freeId(id);
  design_["steps"].push_back({{"id", free}, {"skill", skill}, {"args", std::move(args)}});
  return free;
}

void Draft::check(const std::string& kind, const Json& args, const Covers& covers) {
  Json check = {{"check", kind}};
  check.update(args);
  for (const size_t figure : std::set(covers.begin(), covers.end())) {
    checked_.at(figure) = true;
    check["covers"].push_back("d" + std::to_string(figure + 1));
  }
  design_["checks"].push_back(std::move(check));
}

}  // namespace trammel::planner
