#include "script/printing/layout.hpp"

#include <algorithm>

namespace trammel::script {
namespace {

constexpr size_t kWidth = 110;
/// Items up to this long share their lines.
constexpr size_t kShortItem = 32;

/// Its width on one line, or any number above `limit`.
size_t widthOf(const Piece& piece, size_t limit) {
  size_t width = piece.head.size() + piece.tail.size();
  for (const Piece& item : piece.items) {
    if (width > limit) break;
    width += widthOf(item, limit - width) + (&item == piece.items.data() ? 0 : 2);
  }
  return width;
}

bool fits(const Piece& piece, size_t width) { return widthOf(piece, width) <= width; }

}  // namespace

std::string Piece::flat() const {
  std::string text = head;
  for (const Piece& item : items) text += (&item == items.data() ? "" : ", ") + item.flat();
  return text + tail;
}

std::string Piece::laidOut(const std::string& indent) const {
  const size_t room = kWidth - std::min(indent.size(), kWidth / 2);
  if (items.empty() || fits(*this, room)) return flat();
  if (items.size() == 1 && !items[0].items.empty())
    return Piece{head + items[0].head, items[0].items, items[0].tail + tail}.laidOut(indent);
  const std::string inner = indent + "    ";
  const bool shares = std::ranges::all_of(items, [](const Piece& item) { return fits(item, kShortItem); });
  std::string text = head;
  size_t used = room;
  for (const Piece& item : items) {
    const std::string next = item.laidOut(inner) + ",";
    const bool breaks = !shares || used + next.size() + 5 > room;
    text += (breaks ? "\n" + inner : " ") + next;
    used = (breaks ? 0 : used + 1) + next.size();
  }
  return text + "\n" + indent + tail;
}

std::string quotedText(const std::string& text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

Piece literalPiece(const Json& value) {
  if (value.is_null()) return {"None"};
  if (value.is_boolean()) return {value == true ? "True" : "False"};
  if (!value.is_structured()) return {value.is_string() ? quotedText(value) : value.dump()};
  Piece piece{value.is_array() ? "[" : "{", {}, value.is_array() ? "]" : "}"};
  for (const auto& [key, item] : value.items())
    piece.items.push_back(literalPiece(item).after(value.is_array() ? "" : quotedText(key) + ": "));
  return piece;
}

}  // namespace trammel::script
