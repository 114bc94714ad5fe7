#include <algorithm>
#include <cctype>
#include <format>
#include <numeric>

#include <NCollection_UtfIterator.hxx>

#include "drawing/paper/files.hpp"
#include "drawing/paper/pens.hpp"
#include "geometry/space.hpp"

namespace trammel::drawing {
namespace {

std::string field(int code, const std::string& value) { return std::format("{}\n{}\n", code, value); }
std::string number(int code, double value) { return std::format("{}\n{:.6f}\n", code, value); }
std::string place(int code, const Point& at) { return number(code, at.X()) + number(code + 10, at.Y()); }

std::string layerOf(Pen pen) {
  std::string name = std::ranges::find(kPens, pen, &PenStyle::pen)->name;
  std::ranges::transform(name, name.begin(), [](char c) { return static_cast<char>(std::toupper(c)); });
  return name;
}

std::string entity(const char* type, const std::string& layer) { return field(0, type) + field(8, layer); }

std::string table(const char* name, size_t count, const std::string& entries) {
  return field(0, "TABLE") + field(2, name) + field(70, std::to_string(count)) + entries + field(0, "ENDTAB");
}

std::string lineType(const std::string& name, const std::vector<double>& dashes) {
  std::string text = field(0, "LTYPE") + field(2, name) + field(70, "0") + field(3, "") + field(72, "65") +
                     field(73, std::to_string(dashes.size())) + number(40, std::reduce(dashes.begin(), dashes.end()));
  for (size_t at = 0; at < dashes.size(); ++at) text += number(49, at % 2 == 0 ? dashes[at] : -dashes[at]);
  return text;
}

std::string tables() {
  std::string types = lineType("CONTINUOUS", {});
  std::string layers;
  size_t typeCount = 1;
  const auto addLayer = [&](const std::string& name, int colour, const std::string& type) {
    layers += field(0, "LAYER") + field(2, name) + field(70, "0") + field(62, std::to_string(colour)) + field(6, type);
  };
  addLayer("TEXT", 7, "CONTINUOUS");
  for (const PenStyle& style : kPens) {
    const std::string name = layerOf(style.pen);
    addLayer(name, style.colourIndex, style.dashes.empty() ? "CONTINUOUS" : name);
    if (style.dashes.empty()) continue;
    types += lineType(name, style.dashes);
    ++typeCount;
  }
  const std::string font = field(0, "STYLE") + field(2, "STANDARD") + field(70, "0") + number(40, 0) + number(41, 1) +
                           number(50, 0) + field(71, "0") + number(42, 2.5) + field(3, "DejaVuSans.ttf") + field(4, "");
  return table("LTYPE", typeCount, types) + table("LAYER", kPens.size() + 1, layers) + table("STYLE", 1, font);
}

/// ASCII, with escapes for other letters and for the signs that would start one of AutoCAD's own codes.
std::string encoded(const std::string& text) {
  std::string ascii;
  for (NCollection_Utf8Iter letters(text.c_str()); *letters != 0; ++letters) {
    const uint32_t code = *letters;
    if (code == '%') {
      ascii += "%%%";
    } else if (code == '^') {
      ascii += "^ ";
    } else if (code > 0xFFFF) {
      ascii += std::format("\\U+{:04X}\\U+{:04X}", 0xD7C0 + (code >> 10U), 0xDC00 + (code & 0x3FFU));
    } else {
      ascii += code >= ' ' && code < 0x7F && code != '\\' ? std::string(1, static_cast<char>(code))
                                                          : std::format("\\U+{:04X}", code);
    }
  }
  return ascii;
}

std::string drawn(const Stroke& stroke) {
  const std::string layer = layerOf(stroke.pen);
  const std::vector<Point>& points = stroke.points;
  if (stroke.filled) {
    return entity("SOLID", layer) + place(10, points[0]) + place(11, points[1]) + place(12, points.back()) +
           place(13, points[2]);
  }
  if (points.size() == 2) return entity("LINE", layer) + place(10, points[0]) + place(11, points[1]);
  // 128 runs the dashes on across the corners.
  std::string text = entity("POLYLINE", layer) + field(66, "1") + place(10, {}) + field(70, "128");
  for (const Point& point : points) text += entity("VERTEX", layer) + place(10, point);
  return text + entity("SEQEND", layer);
}

std::string drawn(const Arc& arc) {
  const std::string circle = place(10, arc.centre) + number(40, arc.radius);
  if (arc.isWhole()) return entity("CIRCLE", layerOf(arc.pen)) + circle;
  return entity("ARC", layerOf(arc.pen)) + circle + number(50, arc.from / kDegree) +
         number(51, (arc.from + arc.sweep) / kDegree);
}

std::string drawn(const Label& label) {
  return entity("TEXT", "TEXT") + place(10, label.at) + number(40, label.size * kCapital) +
         field(1, encoded(label.text)) + number(50, label.turned ? 90 : 0);
}

std::string section(const char* name, const std::string& content) {
  return field(0, "SECTION") + field(2, name) + content + field(0, "ENDSEC");
}

}  // namespace

std::string dxfOf(const Page& page) {
  std::string entities;
  for (const Region& region : page.regions) {
    for (const Stroke& stroke : region.figure.strokes) entities += drawn(stroke);
    for (const Arc& arc : region.figure.arcs) entities += drawn(arc);
    for (const Label& label : region.figure.labels) entities += drawn(label);
  }
  const std::string header = field(9, "$ACADVER") + field(1, "AC1009") + field(9, "$INSUNITS") + field(70, "4") +
                             field(9, "$EXTMIN") + place(10, {}) + field(9, "$EXTMAX") + place(10, page.size);
  return section("HEADER", header) + section("TABLES", tables()) + section("ENTITIES", entities) + field(0, "EOF");
}

}  // namespace trammel::drawing
