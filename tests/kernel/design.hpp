#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "api/kernel.hpp"
#include "document/document.hpp"

namespace trammel {

/// JSON with single quotes, which reads better in a test.
inline Json json(std::string text) {
  std::ranges::replace(text, '\'', '"');
  return Json::parse(text);
}

/// A document, built step by step and run through the kernel's own entry point.
class Design {
 public:
  explicit Design(const std::string& parameters = "{}")
      : document({{"format", 1}, {"parameters", json(parameters)}, {"steps", Json::array()}}) {}

  Design then(const std::string& id, const std::string& skill, const std::string& args) const {
    Design next = *this;
    next.document["steps"].push_back({{"id", id}, {"skill", skill}, {"args", json(args)}});
    return next;
  }
  Design checking(const std::string& check) const {
    Design next = *this;
    next.document["checks"].push_back(json(check));
    return next;
  }
  Design defining(const std::string& name, const std::string& definition) const {
    Design next = *this;
    next.document["definitions"][name] = json(definition);
    return next;
  }
  Design with(const std::string& parameter, const Json& value) const {
    Design next = *this;
    next.document["parameters"][parameter] = value;
    return next;
  }

  Reply ask(Json fields, Kernel& kernel = shared()) const {
    fields["document"] = document;
    return kernel.handle({fields});
  }
  Json report(Kernel& kernel = shared()) const { return ask({{"op", "build"}}, kernel).result["report"]; }
  /// The feedback on the last step.
  std::string summary() const { return report()["steps"].back()["summary"]; }
  std::string inspect(const std::string& entity, const std::string& selector) const {
    return ask({{"op", "inspect"}, {entity, selector}}).result["text"];
  }
  /// How many faces or edges of the first body match.
  int count(const std::string& entity, const std::string& selector) const {
    const std::string text = inspect(entity, selector);
    return std::stoi(text.substr(text.find(": ") + 2));
  }

  static Kernel& shared() {
    static Kernel kernel;
    return kernel;
  }

  Json document;
};

inline std::string troubleIn(const Json& report) {
  std::string trouble = report.contains("error") ? report["error"].dump() : "";
  for (const char* list : {"steps", "checks"}) {
    for (const Json& entry : report[list]) {
      if (entry["ok"] == false) trouble += entry.value("summary", entry.value("message", "")) + "\n";
    }
  }
  return trouble;
}

inline double volumeIn(const Json& report) {
  double volume = 0;
  for (const Json& body : report["bodies"]) volume += body["volume"].get<double>();
  return volume;
}

inline testing::AssertionResult holds(const Design& design) {
  const Json report = design.report();
  return report["ok"] == true ? testing::AssertionSuccess() : testing::AssertionFailure() << troubleIn(report);
}

/// Everything holds, the volume is right, and the meshes close.
inline testing::AssertionResult hasVolume(const Design& design, double volume, double within = 1e-6) {
  const Json report = design.report();
  if (report["ok"] == false) return testing::AssertionFailure() << troubleIn(report);
  if (std::abs(volumeIn(report) - volume) > within * volume)
    return testing::AssertionFailure() << "volume " << volumeIn(report) << ", not " << volume;
  if (const auto error = refusalOf([&] { design.ask({{"op", "export"}, {"format", "stl"}}); }))
    return testing::AssertionFailure() << error->what();
  return testing::AssertionSuccess();
}

inline testing::AssertionResult spans(const Design& design, const std::string& body, const std::string& corners) {
  const Json report = design.report();
  const auto found = std::ranges::find_if(report["bodies"], [&](const Json& each) { return each["name"] == body; });
  if (found == report["bodies"].end())
    return testing::AssertionFailure() << "no " << body << " in " << report["bodies"] << troubleIn(report);
  for (size_t at = 0; at < 6; ++at) {
    if (std::abs((*found)["bbox"][at / 3][at % 3].get<double>() - json(corners)[at].get<double>()) > 1e-3)
      return testing::AssertionFailure() << (*found)["bbox"];
  }
  return testing::AssertionSuccess();
}

/// The last step fails with this code, mentions the text, has a remedy, and leaves the model as it was.
inline testing::AssertionResult refuses(const Design& design, const std::string& code,
                                        const std::string& mention = "") {
  const Json report = design.report();
  const Json& last = report["steps"].back();
  if (last["ok"] == true) return testing::AssertionFailure() << "accepted: " << last["summary"];
  Design before = design;
  before.document["steps"].erase(before.document["steps"].size() - 1);
  const std::string said = last["error"]["message"].get<std::string>() + " " + last["error"]["hint"].get<std::string>();
  if (last["id"] != design.document["steps"].back()["id"] || last["error"]["code"] != code ||
      said.find(mention) == std::string::npos || last["error"].value("hint", "").empty()) {
    return testing::AssertionFailure() << last["summary"] << last["error"]["hint"];
  }
  return report["bodies"] == before.report()["bodies"] ? testing::AssertionSuccess()
                                                       : testing::AssertionFailure() << "the model changed";
}

/// Every step runs, and a check fails with this text.
inline testing::AssertionResult failsCheck(const Design& design, const std::string& mention) {
  const Json report = design.report();
  const bool ran = std::ranges::all_of(report["steps"], [](const Json& step) { return step["ok"] == true; });
  if (ran && report["ok"] == false && troubleIn(report).find(mention) != std::string::npos)
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << troubleIn(report) << report["checks"];
}

inline testing::AssertionResult says(const std::string& text, const std::string& mention) {
  return text.find(mention) != std::string::npos ? testing::AssertionSuccess() : testing::AssertionFailure() << text;
}

inline Design plate() { return Design().then("plate", "box", "{'size': [40, 30, 5]}"); }
inline Design cube() { return Design().then("cube", "box", "{'size': [10, 10, 10]}"); }

inline double disc(double diameter) { return kPi * diameter * diameter / 4; }
/// The area that a fillet takes from a square corner.
inline double spandrel(double radius) { return radius * radius * (1 - kPi / 4); }
/// How far that area's centroid lies from each side of the corner.
inline double spandrelCentroid(double radius) { return radius * (10 - 3 * kPi) / (12 - 3 * kPi); }
inline double frustum(double area, double otherArea, double height) {
  return height * (area + otherArea + std::sqrt(area * otherArea)) / 3;
}

}  // namespace trammel
