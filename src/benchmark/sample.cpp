#include "benchmark/sample.hpp"

#include <algorithm>
#include <cmath>

#include "benchmark/catalogue.hpp"
#include "document/scope.hpp"

namespace trammel::benchmark {
namespace {

Json numberOf(double value) { return value == std::round(value) ? Json(static_cast<int>(value)) : Json(value); }

bool isStocked(const Json& feature, Stock stock) {
  return feature.value("separate", false) == (stock == Stock::Separate) &&
         !(stock == Stock::Drawable && feature.value("undrawn", false));
}

}  // namespace

Sample::Sample(const Json& base, Dice& dice) : pieces{{base}} {
  // A base's ranges are never empty for long.
  while (!draw(pieces[0], dice)) values_.clear();
}

std::vector<double> Sample::choices(const Piece& piece, const std::string& parameter) const {
  Scope scope;
  scope.declare(values_);
  scope.declare(piece.entry.value("values", Json::object()));
  const Json& range = piece.entry["draw"][parameter];
  const double step = range[2];
  const auto first = static_cast<int>(std::ceil(scope.valueOf(range[0]) / step - 1e-9));
  const auto last = static_cast<int>(std::floor(scope.valueOf(range[1]) / step + 1e-9));
  std::vector<double> values;
  for (int multiple = first; multiple <= last; ++multiple) values.push_back(multiple * step);
  return values;
}

bool Sample::draw(const Piece& piece, Dice& dice) {
  for (const auto& [parameter, range] : piece.entry["draw"].items()) {
    const std::vector<double> values = choices(piece, parameter);
    if (values.empty()) return false;
    values_[parameter] = numberOf(values[dice.below(values.size())]);
  }
  return true;
}

bool Sample::fits() const {
  for (const Piece& piece : pieces) {
    for (const auto& [parameter, range] : piece.entry["draw"].items()) {
      if (std::ranges::count(choices(piece, parameter), valueOf(parameter)) == 0) return false;
    }
  }
  return true;
}

std::optional<size_t> Sample::add(Stock stock, Dice& dice, std::optional<size_t> place, const std::string& except) {
  for (const size_t where : place ? std::vector{*place} : dice.order(pieces[0].entry["places"].size())) {
    if (std::ranges::count(pieces, std::optional(where), &Piece::place) > 0) continue;
    for (const size_t which : dice.order(features().size())) {
      const Json& feature = features()[which];
      const std::string id = feature["id"];
      if (!isStocked(feature, stock) || id == except || std::ranges::count(pieces, id, &Piece::id) > 0) continue;
      const Piece piece{placed(feature, pieces[0].entry, where), where};
      if (piece.entry.is_null() || !draw(piece, dice)) continue;
      const auto added = pieces.insert(std::ranges::upper_bound(pieces, piece.place, {}, &Piece::place), piece);
      return added - pieces.begin();
    }
  }
  return std::nullopt;
}

void Sample::remove(size_t piece) { pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(piece)); }

bool Sample::vary(size_t piece, const std::string& parameter, Dice& dice) {
  const double before = valueOf(parameter);
  const std::vector<double> values = choices(pieces[piece], parameter);
  for (const size_t choice : dice.order(values.size())) {
    values_[parameter] = numberOf(values[choice]);
    if (values[choice] != before && fits()) return true;
  }
  values_[parameter] = numberOf(before);
  return false;
}

std::string Sample::textOf(size_t piece, size_t wording) const {
  Scope scope;
  scope.declare(values_);
  const Json& texts = pieces[piece].entry["text"];
  std::string text = " " + scope.fill(texts[std::min(wording, texts.size() - 1)]);
  for (const char* vowelled : {" a 8", " a 11 ", " a 11.", " a 18 ", " a 18."}) {
    for (size_t at = text.find(vowelled); at != std::string::npos; at = text.find(vowelled)) text.insert(at + 2, "n");
  }
  return text.substr(1);
}

Json Sample::design() const {
  Json design = Json::parse(R"({"format": 1, "parameters": {}, "steps": [], "checks": []})");
  for (const Piece& piece : pieces) {
    for (const auto& [parameter, range] : piece.entry["draw"].items())
      design["parameters"][parameter] = values_[parameter];
    for (const Json& step : piece.entry["steps"]) design["steps"].push_back(step);
    for (const Json& check : piece.entry["checks"]) design["checks"].push_back(check);
  }
  return design;
}

std::optional<double> Sample::volume() const {
  Scope scope;
  scope.declare(values_);
  double volume = 0;
  for (const Piece& piece : pieces) {
    if (!piece.entry.contains("volume")) return std::nullopt;
    volume += scope.valueOf(piece.entry["volume"]);
  }
  return volume;
}

}  // namespace trammel::benchmark
