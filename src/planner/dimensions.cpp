#include "planner/dimensions.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "document/text.hpp"
#include "request/figures.hpp"
#include "standards/threads.hpp"

namespace trammel {
namespace {

using request::Doubt;
using request::Figure;
using request::Kind;
using request::Tokens;

constexpr size_t kContextTokens = 5;

struct Dimension {
  std::string id;
  size_t request;
  std::string text;
  std::string context;
  Figure figure;
};

std::string nameOf(Kind kind) {
  constexpr std::array kNames = {"", "length", "count", "angle", "mass", "volume"};
  return kNames.at(static_cast<size_t>(kind));
}

bool same(double a, double b) {
  return std::abs(std::abs(a) - std::abs(b)) <= 1e-6 * std::max(1.0, std::abs(a)) + 5e-4;
}

std::string contextOf(const Tokens& tokens, const Figure& figure) {
  const auto inside = [&](size_t at) { return at < tokens.size() && !tokens.is(at, ". ; \n"); };
  size_t first = figure.first;
  size_t end = figure.end;
  while (figure.first - first < kContextTokens && inside(first - 1)) --first;
  while (end - figure.end < kContextTokens && inside(end)) ++end;
  return tokens.typed(first, end);
}

/// Asked what "1,500" means, the user answers in a later request.
void settleFromAnswers(std::vector<Dimension>& dimensions) {
  for (Dimension& doubtful : dimensions) {
    Figure& figure = doubtful.figure;
    for (const Dimension& later : dimensions) {
      if (figure.doubt != Doubt::Digits) break;
      if (later.request <= doubtful.request || later.figure.doubt == Doubt::Digits) continue;
      for (const double reading : {figure.value(), figure.other}) {
        if (!same(later.figure.value(), reading) && !same(later.figure.written * figure.scale, reading)) continue;
        figure.written = reading / figure.scale;
        figure.doubt = Doubt::None;
      }
    }
  }
}

std::vector<Dimension> read(const std::vector<std::string>& requests) {
  std::vector<Dimension> dimensions;
  std::optional<double> unit;
  for (size_t request = 0; request < requests.size(); ++request) {
    const Tokens tokens(requests[request]);
    for (const Figure& figure : figuresOf(tokens, unit)) {
      const std::string text = (figure.pitch ? "pitch of " : "") + tokens.typed(figure.first, figure.end);
      dimensions.push_back(
          {"d" + std::to_string(dimensions.size() + 1), request, text, contextOf(tokens, figure), figure});
    }
  }
  settleFromAnswers(dimensions);
  return dimensions;
}

Json toJson(const Dimension& dimension) {
  const Figure& figure = dimension.figure;
  // Rounded, so that 3 in is 76.2 and not 76.19999999999999.
  const auto tidy = [](double value) { return std::round(value * 1e9) / 1e9; };
  Json json = {{"id", dimension.id},
               {"request", dimension.request},
               {"text", dimension.text},
               {"context", dimension.context},
               {"value", tidy(figure.value())}};
  if (figure.kind != Kind::Unknown) json["kind"] = nameOf(figure.kind);
  if (figure.doubt == Doubt::Unit || figure.doubt == Doubt::Digits) {
    json["context"] = dimension.context + " (ambiguous: " + show(figure.value()) + " or " + show(figure.other) + ")";
  }
  return json;
}

bool vouchesFor(const Json& quantity, const Figure& figure) {
  const std::string kind = quantity.value("kind", "");
  const double value = quantity.value("value", NAN);
  if (figure.kind != Kind::Unknown && kind != nameOf(figure.kind)) return false;
  if (figure.kind == Kind::Unknown && kind != "length") return same(value, figure.written);
  return same(value, figure.value()) || (figure.doubt != Doubt::None && same(value, figure.other));
}

/// A hole has no pitch to measure, so a passing check of that very thread stands for it.
bool namesThread(const Json& check, const Figure& figure) {
  if (!figure.pitch || !check.contains("standard") || !check["standard"].is_string()) return false;
  try {
    const ThreadSize size = threadSize(check["standard"].get<std::string>());
    return size.name == threadSize(figure.thread).name;
  } catch (const std::runtime_error&) {
    return false;
  }
}

bool covers(const Json& check, const std::string& id) {
  if (!check.is_object() || !check.contains("covers")) return false;
  // A lone id iterates as a list of one.
  return std::ranges::any_of(
      check["covers"], [&](const Json& each) { return each.is_string() && lower(each.get<std::string>()) == id; });
}

bool givesPlaces(const Json& result) {
  const std::string check = result.value("check", "");
  return check == "bounds" || check == "position" || check == "holes";
}

/// Empty where the check verifies the dimension.
std::string objection(const Json& check, size_t index, const Json& report, const Dimension& dimension) {
  const std::string name = "checks[" + std::to_string(index) + "] (" + quote(check.value("check", Json())) + ")";
  const Json results = report.value("checks", Json::array());
  const auto result =
      std::ranges::find_if(results, [&](const Json& each) { return each.value("index", Json()) == index; });
  if (result == results.end()) return name + " did not run, because the build stopped first.";
  if (!result->value("ok", false)) return name + " fails: " + result->value("message", "");
  const Figure& figure = dimension.figure;
  if (namesThread(check, figure)) return "";
  std::vector<std::string> measured;
  for (const Json& quantity : result->value("verifies", Json::array())) {
    // "Y = -10" is not met at +10, though a size of 10 may well stand for "Z = -10".
    const bool isMirrored = givesPlaces(*result) && figure.value() < 0 && quantity.value("value", 0.0) > 0;
    if (!isMirrored && vouchesFor(quantity, figure)) return "";
    measured.push_back(quantity.value("kind", "") + " " + show(quantity.value("value", 0.0)));
  }
  const std::string wanted =
      (figure.kind == Kind::Unknown ? "value" : nameOf(figure.kind)) + " " + show(figure.value());
  if (measured.empty()) {
    return name + " passes but vouches for no value. Cover " + dimension.id + " with a check that expects the " +
           wanted + " at its default tolerance.";
  }
  return name + " measures " + listOf(measured) + ", but " + dimension.id + " is the " + wanted +
         ". Cover it with a check that expects that very value, or list it as unverified.";
}

}  // namespace

Json dimensionsOf(const std::vector<std::string>& requests) {
  Json list = Json::array();
  for (const Dimension& dimension : read(requests)) list.push_back(toJson(dimension));
  return list;
}

Json auditDimensions(const std::vector<std::string>& requests, const Json& document, const Json& report) {
  const Json checks = document.contains("checks") && document["checks"].is_array() ? document["checks"] : Json::array();
  Json list = Json::array();
  for (const Dimension& dimension : read(requests)) {
    bool verified = false;
    std::string problem;
    for (size_t index = 0; index < checks.size() && !verified; ++index) {
      if (!covers(checks[index], dimension.id)) continue;
      problem = objection(checks[index], index, report, dimension);
      verified = problem.empty();
    }
    if (dimension.figure.doubt == Doubt::Digits) {
      verified = false;
      problem = quote(dimension.text) + " may mean " + show(dimension.figure.value()) + " or " +
                show(dimension.figure.other) + ". Ask the user which, or list it as unverified.";
    }
    Json audited = toJson(dimension);
    audited["verified"] = verified;
    if (!verified && !problem.empty()) audited["problem"] = problem;
    list.push_back(std::move(audited));
  }
  return list;
}

}  // namespace trammel
