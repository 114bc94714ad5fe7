#include <format>

#include "document/xml.hpp"
#include "drawing/paper/files.hpp"
#include "drawing/paper/pens.hpp"
#include "geometry/space.hpp"

namespace trammel::drawing {
namespace {

class Writer {
 public:
  Writer(double height, bool bare) : height_(height), bare_(bare) {}

  std::string region(const Region& region) const {
    std::string svg = std::format("<g id=\"{}\">\n", region.name);
    for (const PenStyle& style : kPens) svg += lines(region.figure, style) + fills(region.figure, style);
    for (const Label& label : region.figure.labels) svg += text(label);
    return svg + "</g>\n";
  }

 private:
  std::string place(const Point& point) const { return show(point.X()) + " " + show(height_ - point.Y()); }

  std::string path(const Stroke& stroke) const {
    std::string data;
    for (const Point& point : stroke.points) data += (data.empty() ? "M" : "L") + place(point);
    return data;
  }

  /// In two halves, since an SVG arc cannot close on itself.
  std::string path(const Arc& arc) const {
    const std::string bend = std::format("A{0} {0} 0 0 0 ", show(arc.radius));
    return "M" + place(arc.at(0)) + bend + place(arc.at(0.5)) + bend + place(arc.at(1));
  }

  std::string lines(const Figure& figure, const PenStyle& style) const {
    std::string data;
    for (const Stroke& stroke : figure.strokes) data += stroke.pen == style.pen && !stroke.filled ? path(stroke) : "";
    for (const Arc& arc : figure.arcs) data += arc.pen == style.pen ? path(arc) : "";
    if (data.empty()) return "";
    std::string dashes;
    for (const double length : style.dashes) dashes += (dashes.empty() ? "" : " ") + show(length);
    return std::format("<path class=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\" {} d=\"{}\"/>\n", style.name,
                       bare_ ? "currentColor" : style.colour, show(style.width),
                       dashes.empty() ? "stroke-linecap=\"round\"" : "stroke-dasharray=\"" + dashes + "\"", data);
  }

  std::string fills(const Figure& figure, const PenStyle& style) const {
    std::string data;
    for (const Stroke& stroke : figure.strokes)
      data += stroke.pen == style.pen && stroke.filled ? path(stroke) + "Z" : "";
    return data.empty() ? "" : std::format("<path class=\"arrow\" fill=\"{}\" d=\"{}\"/>\n", style.colour, data);
  }

  std::string text(const Label& label) const {
    return std::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}>{}</text>\n", show(label.at.X()),
                       show(height_ - label.at.Y()), show(label.size),
                       label.turned ? " transform=\"rotate(-90 " + place(label.at) + ")\"" : "", xmlText(label.text));
  }

  double height_;
  bool bare_;
};

}  // namespace

std::string svgOf(const Page& page, bool bare) {
  const std::string width = show(page.size.X());
  const std::string height = show(page.size.Y());
  // Labels are spaced for DejaVu Sans; the others are narrower.
  std::string svg = std::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}mm\" height=\"{1}mm\" viewBox=\"0 0 {0} {1}\" "
      "font-family=\"DejaVu Sans, Arial, sans-serif\" stroke-linejoin=\"round\">\n",
      width, height);
  if (!bare) svg += std::format("<rect width=\"{}\" height=\"{}\" fill=\"#ffffff\"/>\n", width, height);
  for (const Region& region : page.regions) svg += Writer(page.size.Y(), bare).region(region);
  return svg + "</svg>\n";
}

}  // namespace trammel::drawing
