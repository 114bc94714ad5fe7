#include "benchmark/edits.hpp"

#include <cmath>
#include <format>

#include "document/text.hpp"

namespace trammel::benchmark {
namespace {

/// Only a parameter with a label can be spoken of.
std::optional<std::string> resize(Sample& sample, size_t piece, Dice& dice) {
  const Json& ranges = sample.pieces[piece].entry["draw"];
  for (const size_t which : dice.order(ranges.size())) {
    const auto range = std::next(ranges.begin(), static_cast<std::ptrdiff_t>(which));
    const double before = sample.valueOf(range.key());
    if (range->size() < 4 || !sample.vary(piece, range.key(), dice)) continue;
    const double after = sample.valueOf(range.key());
    const std::string label = (*range)[3];
    const std::string what = "the " + label + " of the " + sample.pieces[piece].name();
    const char* unit = label == "number" ? "" : " mm";
    if (dice.below(2) == 0) return std::format("Change {} to {}{}.", what, show(after), unit);
    const char* verb = after > before ? "Increase" : "Reduce";
    return std::format("{} {} by {}{}.", verb, what, show(std::abs(after - before)), unit);
  }
  return std::nullopt;
}

std::optional<std::string> move(Sample& sample, size_t piece, Dice& dice) {
  const bool alongX = dice.below(2) == 0;
  const std::string parameter = sample.pieces[piece].id() + (alongX ? "_x" : "_y");
  if (!sample.pieces[piece].entry["draw"].contains(parameter)) return std::nullopt;
  const double before = sample.valueOf(parameter);
  if (!sample.vary(piece, parameter, dice)) return std::nullopt;
  const double by = sample.valueOf(parameter) - before;
  return std::format("Move the {} by {} mm towards {}{}.", sample.pieces[piece].name(), show(std::abs(by)),
                     by > 0 ? '+' : '-', alongX ? 'X' : 'Y');
}

std::optional<std::string> swap(Sample& sample, size_t piece, Dice& dice) {
  Sample swapped = sample;
  const Sample::Piece old = sample.pieces[piece];
  swapped.remove(piece);
  if (!swapped.add(Stock::Solid, dice, old.place, old.id())) return std::nullopt;
  sample = swapped;
  return "Replace the " + old.name() + " with " + sample.textOf(piece, 0) + ".";
}

std::optional<std::string> changePiece(Sample& sample, size_t piece, Change kind, Dice& dice) {
  if (kind == Change::Resize) return resize(sample, piece, dice);
  if (piece == 0) return std::nullopt;
  if (kind == Change::Move) return move(sample, piece, dice);
  if (kind == Change::Swap) return swap(sample, piece, dice);
  std::string removal = "Remove the " + sample.pieces[piece].name() + ".";
  sample.remove(piece);
  return removal;
}

}  // namespace

std::optional<std::string> change(Sample& sample, Change kind, Dice& dice) {
  if (kind == Change::Add) {
    const auto piece = sample.add(Stock::Solid, dice);
    if (!piece) return std::nullopt;
    return "Add " + sample.textOf(*piece, 0) + ".";
  }
  for (const size_t piece : dice.order(sample.pieces.size())) {
    if (auto instruction = changePiece(sample, piece, kind, dice)) return instruction;
  }
  return std::nullopt;
}

}  // namespace trammel::benchmark
