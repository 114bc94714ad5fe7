#include "document/text.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>

namespace trammel {
namespace {

constexpr size_t kLongestQuote = 120;

size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 0; j < b.size(); ++j) {
      const size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
      diagonal = row[j + 1];
      row[j + 1] = std::min({replaced, row[j] + 1, diagonal + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string lower(std::string_view text) {
  std::string folded(text);
  for (char& c : folded) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return folded;
}

std::string show(double value) {
  if (std::abs(value) < 1e-7) return "0";
  if (std::abs(value) < 0.01 || !(std::abs(value) < 1e15)) return std::format("{:.3g}", value);
  std::string text = std::format("{:.3f}", value);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string quote(const Json& value) {
  std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
  if (text.size() <= kLongestQuote) return text;
  size_t end = kLongestQuote;
  while ((text[end] & 0xC0) == 0x80) --end;  // Never inside a UTF-8 character.
  return text.substr(0, end) + "…";
}

std::string listOf(const std::vector<std::string>& items, size_t limit) {
  std::string text;
  for (size_t i = 0; i < std::min(limit, items.size()); ++i) text += (i > 0 ? ", " : "") + items[i];
  if (items.size() > limit) text += " and " + std::to_string(items.size() - limit) + " more";
  return text;
}

std::string countOf(size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string suggest(std::string_view wanted, const std::vector<std::string>& known) {
  if (known.empty()) return "There are none yet.";
  const std::string folded = lower(wanted.substr(0, kLongestQuote));
  const auto distance = [&](const std::string& name) {
    return editDistance(folded, lower(name.substr(0, kLongestQuote)));
  };
  const std::string& nearest = *std::ranges::min_element(known, {}, distance);
  const bool close = distance(nearest) * 2 <= std::max(folded.size(), nearest.size());
  return (close ? "Did you mean \"" + nearest + "\"? " : "") + "There are: " + listOf(known, 40) + ".";
}

}  // namespace trammel
