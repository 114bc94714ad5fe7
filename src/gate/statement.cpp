#include "gate/statement.hpp"

#include <array>
#include <cmath>
#include <map>

#include "document/text.hpp"

namespace trammel::gate {
namespace {

using request::Doubt;
using request::Figure;
using request::Kind;
using request::Tokens;

constexpr size_t kContextTokens = 5;
constexpr double kInch = 25.4;

std::string contextOf(const Tokens& tokens, const Figure& figure) {
  const auto inside = [&](size_t at) { return at < tokens.size() && !tokens.is(at, ". ; \n"); };
  size_t first = figure.first;
  size_t end = figure.end;
  while (figure.first - first < kContextTokens && inside(first - 1)) --first;
  while (end - figure.end < kContextTokens && inside(end)) ++end;
  return tokens.typed(first, end);
}

/// Half of the last decimal place that is written.
double roundingOf(double written) {
  double place = 1;
  while (place > 1e-6 && std::abs(std::remainder(written, place)) > 1e-9) place /= 10;
  return place / 2;
}

/// The solver's, never the planner's: a size is exact, but a mass is rounded, and so is what a drawing prints.
double toleranceOf(const Figure& figure, bool isPrinted) {
  const double value = std::abs(figure.value());
  const double rounding = roundingOf(figure.written) * figure.scale;
  if (figure.kind == Kind::Mass || figure.kind == Kind::Volume) return std::clamp(rounding, value / 1000, value / 100);
  const double exact = std::min(0.01, value / 500);
  return isPrinted && rounding < figure.scale / 2 ? std::max(exact, std::min(rounding, 0.05)) : exact;
}

Role roleOf(const Figure& figure) {
  if (!figure.thread.empty()) return Role::Thread;
  if (figure.prefix == "ø") return Role::Diameter;
  if (figure.prefix == "r") return Role::Radius;
  constexpr std::array kRoles = {Role::Unknown, Role::Unknown, Role::Count, Role::Angle, Role::Mass, Role::Volume};
  return kRoles.at(static_cast<size_t>(figure.kind));
}

Claim claimOf(const Figure& figure, bool isPrinted) {
  // Rounded, so that 3 in is 76.2 and not 76.19999999999999.
  Claim claim{.role = roleOf(figure), .value = std::round(figure.value() * 1e9) / 1e9};
  claim.isLength = figure.kind == Kind::Length;
  claim.written = figure.written;
  claim.tolerance = toleranceOf(figure, isPrinted);
  if (figure.doubt != Doubt::None) claim.otherValue = figure.other;
  claim.isFigure = true;
  claim.doubtful = figure.doubt == Doubt::Digits;
  claim.both = figure.prefix == "±";
  claim.name = figure.thread;
  claim.fromPicture = isPrinted;
  return claim;
}

/// Asked what "1,500" means, the user answers in a later request. That figure is then no claim of its own.
void settleFromAnswer(Claim& doubtful, const Figure& asked, Statement& later) {
  for (size_t at = 0; at < later.claims.size() && doubtful.doubtful; ++at) {
    Claim& answer = later.claims[at];
    for (const double reading : {asked.value(), asked.other}) {
      const bool isMeant =
          std::abs(answer.value - reading) < 1e-6 || std::abs(answer.written * asked.scale - reading) < 1e-6;
      if (answer.doubtful || !isMeant) continue;
      doubtful.value = answer.value = reading;
      doubtful.doubtful = false;
      doubtful.otherValue.reset();
      answer.restates = doubtful.id;
    }
  }
}

Statement readingOf(const Json& reading) {
  static const std::map<std::string, std::pair<Kind, double>> kUnits = {
      {"mm", {Kind::Length, 1}},     {"cm", {Kind::Length, 10}}, {"m", {Kind::Length, 1000}},
      {"in", {Kind::Length, kInch}}, {"deg", {Kind::Angle, 1}},  {"count", {Kind::Count, 1}}};
  const std::string unit = reading.at("unit");
  const auto [kind, scale] = kUnits.at(unit);
  Claim claim = claimOf({.written = reading.at("value"), .scale = scale, .kind = kind}, true);
  claim.text = show(claim.written) + (kind == Kind::Length ? " " + unit : kind == Kind::Angle ? "°" : "");
  claim.context = reading.at("label");
  return {.claims = {claim}};
}

/// `declared` is the unit that the conversation has named, which comes before the page's.
Statement requestOf(const Json& turn, std::optional<double>& declared) {
  Statement statement{Tokens(turn.at("text"))};
  const Tokens& tokens = statement.tokens;
  const auto usual = declared || turn.value("unit", "mm") != "in" ? declared : kInch;
  auto unit = usual;
  statement.figures = figuresOf(tokens, unit);
  if (unit != usual) declared = unit;
  for (const Figure& figure : statement.figures) {
    Claim& claim = statement.claims.emplace_back(claimOf(figure, false));
    claim.text = (figure.pitch ? "pitch of " : "") + tokens.typed(figure.first, figure.end);
    claim.context = contextOf(tokens, figure);
  }
  return statement;
}

}  // namespace

std::vector<Statement> statementsOf(const Json& turns) {
  std::vector<Statement> statements;
  std::optional<double> declared;
  size_t figures = 0;
  for (const Json& turn : turns) {
    Statement statement;
    if (turn.contains("reading")) statement = readingOf(turn["reading"]);
    if (turn.contains("text")) statement = requestOf(turn, declared);
    for (Claim& claim : statement.claims) {
      claim.id = "d" + std::to_string(++figures);
      claim.turn = statements.size();
    }
    for (Statement& earlier : statements) {
      for (size_t at = 0; at < earlier.figures.size(); ++at)
        settleFromAnswer(earlier.claims[at], earlier.figures[at], statement);
    }
    statements.push_back(std::move(statement));
  }
  return statements;
}

}  // namespace trammel::gate
