#include "exchange/bundle.hpp"

#include <array>
#include <sstream>

#include <BRep_Builder.hxx>
#include <BinTools.hxx>
#include <TopoDS_Compound.hxx>
#include <TopoDS_Iterator.hxx>
#include <gp_Quaternion.hxx>

#include "document/error.hpp"

namespace trammel {
namespace {

// Not as a matrix, which gp_Trsf would take to have a scale a rounding error away from 1.
Json packPlacement(const gp_Trsf& placement) {
  const gp_Quaternion turn = placement.GetRotation();
  const gp_XYZ shift = placement.TranslationPart();
  return {turn.X(), turn.Y(), turn.Z(), turn.W(), shift.X(), shift.Y(), shift.Z(), placement.ScaleFactor()};
}

gp_Trsf unpackPlacement(const Json& packed) {
  const auto [x, y, z, w, dx, dy, dz, scale] = packed.get<std::array<double, 8>>();
  gp_Trsf placement;
  if (x != 0 || y != 0 || z != 0) placement.SetRotation(gp_Quaternion(x, y, z, w));
  if (scale != 1) placement.SetScaleFactor(scale);
  placement.SetTranslationPart({dx, dy, dz});
  return placement;
}

}  // namespace

Bytes packBundle(const std::vector<Placed>& bodies) {
  const BRep_Builder builder;
  TopoDS_Compound parts;
  builder.MakeCompound(parts);
  Json entries = Json::array();
  for (const Placed& body : bodies) {
    // Adding a shape freezes it, which is no change to a finished one.
    builder.Add(parts, body.part);
    entries.push_back({{"name", body.name},
                       {"placement", packPlacement(body.placement)},
                       {"colour", body.colour},
                       {"partName", body.partName}});
  }
  std::ostringstream stream;
  BinTools::Write(parts, stream, false, false, BinTools_FormatVersion_VERSION_3);
  const std::string brep = std::move(stream).str();
  return Json::to_cbor({{"bodies", entries}, {"parts", Json::binary(Bytes(brep.begin(), brep.end()))}});
}

std::vector<Placed> unpackBundle(const Bytes& bundle) {
  const Json packed = Json::from_cbor(bundle, true, false);
  if (!packed.contains("bodies") || !packed.contains("parts")) {
    throw Error("bad_bundle", "These bytes are not a bundle of bodies.", "Pass on what the other module returned.");
  }
  const Bytes& brep = packed["parts"].get_binary();
  std::istringstream stream(std::string(brep.begin(), brep.end()));
  TopoDS_Shape parts;
  BinTools::Read(parts, stream);
  std::vector<Placed> bodies;
  for (TopoDS_Iterator part(parts); part.More(); part.Next()) {
    const Json& entry = packed["bodies"].at(bodies.size());
    bodies.push_back({entry.at("name"), part.Value(), unpackPlacement(entry.at("placement")), entry.at("colour"),
                      entry.at("partName")});
  }
  return bodies;
}

}  // namespace trammel
