#pragma once

#include "design.hpp"
#include "document/placed_error.hpp"
#include "script/printing/entries.hpp"

namespace trammel {

inline Json ask(const Json& fields) { return Design::shared().handle({fields}).result; }
inline Json read(const std::string& text) { return ask({{"op", "readScript"}, {"text", text}})["document"]; }

inline std::string printed(const Json& document, const std::string& like = "") {
  return ask({{"op", "printScript"}, {"document", document}, {"like", like}})["text"];
}

inline Design scripted(const std::string& text) {
  Design design;
  design.document = read(text);
  return design;
}

inline testing::AssertionResult isSame(const Json& found, const Json& wanted) {
  return script::isSame(found, wanted) ? testing::AssertionSuccess()
                                       : testing::AssertionFailure() << found << "\nis not\n"
                                                                     << wanted;
}

/// It goes to its script and back, with nothing written as raw JSON.
inline testing::AssertionResult printsPlainly(const Json& document) {
  const std::string text = printed(document);
  if (text.find("verbatim(") != std::string::npos) return testing::AssertionFailure() << text;
  return isSame(read(text), document);
}

/// Reading or building it fails at that line, and says so much.
inline testing::AssertionResult failsAt(const std::string& text, int line, const std::string& mention, int column = 0) {
  Json error;
  try {
    const Json script = ask({{"op", "readScript"}, {"text", text}});
    const Json report = ask({{"op", "build"}, {"document", script["document"]}})["report"];
    if (report["steps"].empty() || report["steps"].back()["ok"] == true)
      return testing::AssertionFailure() << "no step fails in " << script["document"] << troubleIn(report);
    const Json& step = report["steps"].back();
    error = step["error"];
    const int within = step["skill"] == "code" ? error.value("line", 1) : 1;
    error["line"] = script["lines"]["steps"][step["id"].get<std::string>()][0].get<int>() + within - 1;
  } catch (const PlacedError& refusal) {
    error = refusal.toPlacedJson();
  }
  const bool isThere = error.value("line", 0) == line && (column == 0 || error.value("column", 0) == column);
  if (isThere && !error.value("hint", "").empty() &&
      says(error.value("message", "") + " " + error.value("hint", ""), mention))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << error;
}

}  // namespace trammel
