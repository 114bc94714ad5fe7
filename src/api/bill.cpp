#include "api/bill.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <string_view>

namespace trammel {
namespace {

constexpr auto kFormulaSigns = std::to_array<std::string_view>({"=", "+", "-", "@", "＝", "＋", "－", "＠"});

std::string instanceOf(const Body& body) {
  std::string path = body.name;
  for (int level = 0; level < body.appearance.itemDepth; ++level) path.erase(std::min(path.rfind('/'), path.size()));
  return path;
}

/// Spreadsheets run a cell that starts like a formula, even in quotes. One that expects semicolons ignores our quotes,
/// and starts a cell after each semicolon.
std::string cellOf(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' '; }, ' ');
  const auto startsFormula = [&](size_t at) {
    const std::string_view rest =
        std::string_view(text).substr(std::min(text.find_first_not_of(" \"", at), text.size()));
    return std::ranges::any_of(kFormulaSigns, [&](std::string_view sign) { return rest.starts_with(sign); });
  };
  std::string cell = "\"";
  for (size_t at = 0; at < text.size(); ++at) {
    if ((at == 0 || text[at - 1] == ';') && startsFormula(at)) cell += '\'';
    cell.append(text[at] == '"' ? 2 : 1, text[at]);
  }
  return cell + "\"";
}

}  // namespace

std::vector<BillLine> billLinesOf(const std::vector<Body>& bodies) {
  std::vector<BillLine> lines;
  std::map<std::string, size_t> places;
  for (const Body& body : bodies) {
    const Appearance& looks = body.appearance;
    const std::string stem = withoutIndices(body.name);
    const std::string name = !looks.item.empty() ? looks.item : (looks.partName.empty() ? stem : looks.partName);
    // Parts of one name that were built apart are one part if they measure the same.
    const std::string geometry = looks.partName.empty()
                                     ? std::to_string(body.part->id())
                                     : std::format("{} {:.6g} {:.6g}", name, body.volume(), body.part->area());
    const auto [place, isNew] =
        places.try_emplace(looks.item.empty() ? geometry + "\n" + looks.material : "\n" + looks.item, lines.size());
    if (isNew) lines.push_back({name});
    BillLine& line = lines[place->second];
    line.bodies.push_back(body.name);
    line.instances.insert(instanceOf(body));
    if (!looks.material.empty()) line.materials.insert(looks.material);
    line.mass += body.mass();
    line.weighed = line.weighed && looks.density > 0;
  }
  return lines;
}

Json BillLine::toJson() const {
  Json line = {{"part", name},
               {"quantity", instances.size()},
               {"material", listOf(std::vector(materials.begin(), materials.end()))}};
  if (!weighed) return line;
  line["mass"] = mass / static_cast<double>(instances.size());
  line["total_mass"] = mass;
  return line;
}

Json billOfMaterials(const std::vector<Body>& bodies) {
  Json bill = Json::array();
  for (const BillLine& line : billLinesOf(bodies)) bill.push_back(line.toJson());
  return bill;
}

std::string csvOf(const Json& bill) {
  // The byte order mark tells spreadsheets that it is UTF-8.
  std::string csv = "\uFEFFItem,Part,Quantity,Material,Mass each (g),Mass in all (g)\r\n";
  size_t item = 0;
  for (const Json& line : bill) {
    const auto mass = [&](const char* field) { return line.contains(field) ? show(line[field].get<double>()) : ""; };
    csv += std::format("{},{},{},{},{},{}\r\n", ++item, cellOf(line["part"]), line["quantity"].get<size_t>(),
                       cellOf(line["material"]), mass("mass"), mass("total_mass"));
  }
  return csv;
}

}  // namespace trammel
