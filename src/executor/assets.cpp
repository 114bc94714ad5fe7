#include "executor/assets.hpp"

namespace trammel {

const std::vector<Body>& solidsOfAsset(const tree::Design& design, const std::string& key, const Memory& memory) {
  const auto found = memory.assets.find(design.asset(key)["data"].text());
  if (found == memory.assets.end()) {
    throw Error("unknown_asset", "The document has no STEP file with the hash " + quote(key),
                "Open the file in the page, which adds it to the document's assets.");
  }
  if (const Error* error = std::get_if<Error>(&found->second)) throw Error(*error);
  return std::get<std::vector<Body>>(found->second);
}

void noteLeftOut(const tree::Design& design, const std::string& key, Json& report) {
  const std::string& leftOut = design.asset(key)["left_out"].text();
  if (leftOut.empty()) return;
  report["left_out"] = leftOut;
  if (report.contains("notes")) report["notes"].push_back(leftOut);
}

}  // namespace trammel
