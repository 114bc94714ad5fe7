#include "drawing/drawing.hpp"

#include <algorithm>
#include <set>

#include "drawing/layout.hpp"
#include "drawing/paper/files.hpp"
#include "drawing/provenance.hpp"
#include "skills/vocabulary.hpp"

namespace trammel::drawing {
namespace {

constexpr double kHatchSpacing = 2;

bool isFirstAngle(const Json& request) {
  const std::string projection = lower(request.value("projection", "third"));
  if (projection == "first" || projection == "third") return projection == "first";
  throw Error("bad_value", "The projection is " + quote(projection), "Use first or third.");
}

/// The faces that the dimensions leave open, with those of dimensions that no view shows.
std::set<int> looseFacesOf(const Content& content, const std::vector<std::string>& homes) {
  std::set<int> faces(content.measurement.loose.begin(), content.measurement.loose.end());
  for (size_t at = 0; at < homes.size(); ++at) {
    const std::vector<int>& own = content.measurement.dimensions[at].faces;
    if (homes[at].empty()) faces.insert(own.begin(), own.end());
  }
  return faces;
}

/// For each dimension, the view that has it.
std::vector<std::string> homesOf(const Content& content, const Layout& layout) {
  std::vector<std::string> homes(content.measurement.dimensions.size());
  for (size_t view = 0; view < content.views.size(); ++view) {
    for (const size_t index : layout.placements[view].annotation.drawn) homes[index] = content.views[view].camera.name;
  }
  return homes;
}

Title titleOf(const Content& content, const std::vector<Item>& items, const Json& report, const Json& request) {
  const Json name = request.value("body", request["document"].value("title", Json()));
  const Body& first = content.subject->solids[0].body;
  Title title{name.is_string() ? name.get<std::string>() : first.name, first.appearance.material, 0,
              isFirstAngle(request)};
  const auto isWeighed = [](const Solid& solid) { return solid.body.mass() > 0; };
  for (const Solid& solid : content.subject->solids) title.mass += solid.body.mass();
  if (!std::ranges::all_of(content.subject->solids, isWeighed)) title.mass = 0;
  if (content.isAssembly()) {
    title.material = "See the parts list";
    for (const Item& item : items) title.parts.push_back(item.line);
  }
  if (report["ok"] != true) title.notes.emplace_back("NOT VERIFIED: a step or a check of this design fails.");
  title.notes.emplace_back("Dimensions are nominal, and measured from the model.");
  if (std::ranges::count(content.measurement.centred, true) > 0)
    title.notes.emplace_back("A dimension across a view's centre line is centred on it.");
  return title;
}

/// A sheet says what it leaves out, which is known only once it is laid out.
Layout sheetOf(const Content& content, Title title) {
  Layout layout = sheetLayout(content, title);
  const std::vector<std::string> homes = homesOf(content, layout);
  if (content.isAssembly() ? std::ranges::count(homes, "") == 0 : looseFacesOf(content, homes).empty()) return layout;
  title.notes.emplace_back(content.isAssembly() ? "Items that no view shows have no balloon."
                                                : "NOT FULLY DIMENSIONED: take the remaining faces from the model.");
  return sheetLayout(content, title);
}

Page pageOf(const Content& content, const Layout& layout, bool bare) {
  Page page{layout.size, layout.furniture};
  for (size_t at = 0; at < content.views.size(); ++at) {
    const View& view = content.views[at];
    const auto& [annotation, scale, origin] = layout.placements[at];
    Figure figure;
    figure.add(view.lines, origin, scale);
    // Over a reference in one colour, a tangent edge would pass for a feature.
    if (bare) figure.erase(Pen::Tangent);
    if (view.cut && !bare) figure.add(hatching(*view.subject, *view.cut, kHatchSpacing / scale), origin, scale);
    if (!bare) figure.add(annotation.figure, origin);
    page.regions.push_back({view.camera.name, std::move(figure)});
  }
  return page;
}

Json framesOf(const Content& content, const Layout& layout) {
  Json frames = Json::array();
  for (size_t at = 0; at < content.views.size(); ++at) {
    const Camera& camera = content.views[at].camera;
    const Placement& placement = layout.placements[at];
    frames.push_back({{"name", camera.name},
                      {"right", toJson(camera.right)},
                      {"up", toJson(camera.up)},
                      {"origin", {placement.origin.X(), layout.size.Y() - placement.origin.Y()}},
                      {"scale", placement.scale}});
  }
  return frames;
}

/// The dimensions as data, and as lines for a planner.
void describe(const Content& content, const Layout& layout, const Json& report, const tree::Design& design,
              Json& result) {
  const Body& body = content.subject->solids[0].body;
  const std::vector<std::string> homes = homesOf(content, layout);
  std::string text =
      "Measured from " + (content.isAssembly() ? countOf(content.subject->solids.size(), "solid") : body.name) + ", " +
      show(content.subject->box) + (content.cut ? "; section A–A is at " + content.cut->text() : "") + ":";
  result["dimensions"] = Json::array();
  for (size_t at = 0; at < homes.size(); ++at) {
    const Dimension& dimension = content.measurement.dimensions[at];
    const auto [steps, parameters, arguments] = provenanceOf(dimension, body, design, report);
    const std::string printed = listOf(dimension.lines);
    result["dimensions"].push_back(
        {{"text", printed}, {"meaning", dimension.meaning}, {"steps", steps}, {"parameters", parameters}});
    if (!homes[at].empty()) result["dimensions"].back()["view"] = homes[at];
    text += "\n" + printed + " [" + (homes[at].empty() ? "not drawn" : homes[at]) + "] " + dimension.meaning;
    if (!arguments.empty()) {
      text += "; " + listOf(arguments, 3);
    } else if (!steps.empty()) {
      text += "; made by " + listOf(steps, 5) + (parameters.empty() ? "" : ", from " + listOf(parameters, 8));
    }
  }
  std::set<std::string> loose;
  for (const int face : content.measurement.loose) loose.insert(withoutIndices(body.label(face).names[0].path));
  if (!loose.empty())
    text += "\nNot dimensioned: some faces of " + listOf(std::vector(loose.begin(), loose.end())) + ".";
  if (content.isAssembly()) text += "\nName one body to get its own dimensions.";
  result["text"] = text;
}

}  // namespace

Reply draw(const std::vector<Body>& bodies, const std::vector<Item>& items, const Json& report, const Json& request,
           const Stages& stages, Cache<Mesh>& meshes) {
  const bool firstAngle = isFirstAngle(request);
  const bool bare = request.value("bare", false);
  const Content content(bodies, items, request, stages, meshes);
  stages.enter("drawing");
  const Layout layout = lower(request.value("view", "sheet")) == "sheet"
                            ? sheetOf(content, titleOf(content, items, report, request))
                            : closeLayout(content, firstAngle);
  const Page page = pageOf(content, layout, bare);
  Reply reply{
      {{"svg", svgOf(page, bare)}, {"size", {page.size.X(), page.size.Y()}}, {"frames", framesOf(content, layout)}}};
  describe(content, layout, report, readDesign(request["document"]), reply.result);
  if (request.value("dxf", false)) {
    const std::string dxf = dxfOf(page);
    reply.bytes.assign(dxf.begin(), dxf.end());
  }
  return reply;
}

}  // namespace trammel::drawing
