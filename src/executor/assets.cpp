#include "executor/assets.hpp"

namespace trammel {
namespace {

const Json& assetNamed(const Json& document, const std::string& key) {
  static const Json none = Json::object();
  const bool isThere = document.contains("assets") && document["assets"].contains(key);
  return isThere && document["assets"][key].is_object() ? document["assets"][key] : none;
}

}  // namespace

const std::vector<Body>& solidsOfAsset(const Json& document, const std::string& key, const Memory& memory) {
  const auto found = memory.assets.find(assetNamed(document, key).value("data", ""));
  if (found == memory.assets.end()) {
    throw Error("unknown_asset", "The document has no STEP file with the hash " + quote(key),
                "Open the file in the page, which adds it to the document's assets.");
  }
  if (const Error* error = std::get_if<Error>(&found->second)) throw Error(*error);
  return std::get<std::vector<Body>>(found->second);
}

void noteLeftOut(const Json& document, const std::string& key, Json& report) {
  const std::string leftOut = assetNamed(document, key).value("left_out", "");
  if (leftOut.empty()) return;
  report["left_out"] = leftOut;
  if (report.contains("notes")) report["notes"].push_back(leftOut);
}

}  // namespace trammel
