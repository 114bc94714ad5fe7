#pragma once

#include <gtest/gtest.h>

#include <numbers>

#include "api/kernel.hpp"

namespace trammel::planning {

inline double disc(double diameter) { return std::numbers::pi * diameter * diameter / 4; }

/// Requests to the built-in planner, one after another.
class Conversation {
 public:
  explicit Conversation(Json design = {}, std::string unit = "mm")
      : design_(std::move(design)), unit_(std::move(unit)) {}

  /// What would come of the request.
  Json plan(const std::string& text) {
    const Json request = {{"op", "plan"}, {"text", text}, {"unit", unit_}, {"open", design_}, {"earlier", earlier_}};
    return kernel_.handle({request}).result;
  }

  /// Expects all of the request to be taken.
  Conversation& ask(const std::string& text) {
    Json made = plan(text);
    EXPECT_FALSE(made.contains("error")) << text << ": " << made["error"];
    EXPECT_EQ(made["unused"], Json::array()) << text;
    if (made.contains("design")) earlier_ = Json::array();
    earlier_.push_back({{"text", text}, {"unit", unit_}});
    if (made.contains("change")) earlier_.back()["before"] = design_;
    design_ = made.value("design", made.value("change", design_));
    return *this;
  }

  /// Expects the gate to bear out all that has been asked, and to have nothing to note.
  Conversation& expectVerified() {
    Json audit = kernel_.handle({{{"op", "audit"}, {"document", design_}, {"turns", earlier_}}}).result;
    EXPECT_FALSE(audit["requirements"].empty());
    for (Json& each : audit["requirements"]) {
      EXPECT_NE(each["state"], "unverified") << each["text"] << each["context"] << each["meaning"] << each["finding"];
    }
    EXPECT_EQ(audit["notices"], Json::array()) << earlier_.back()["text"];
    EXPECT_EQ(audit["unmet"], Json::array()) << earlier_.back()["text"];
    return *this;
  }

  /// Expects every step and check to hold.
  Json body() {
    Json report = kernel_.handle({{{"op", "build"}, {"document", design_}}}).result["report"];
    EXPECT_TRUE(report["ok"]) << earlier_.back()["text"] << report["error"] << report["steps"] << report["checks"];
    return report["bodies"][0];
  }

  void expectVolume(double volume) {
    EXPECT_NEAR(body().value("volume", 0.0), volume, volume * 1e-6) << earlier_.back()["text"];
  }

  void expectSize(const std::array<double, 3>& size) {
    const Json box = body().at("bbox");
    for (size_t axis = 0; axis < 3; ++axis) {
      EXPECT_NEAR(box[1][axis].get<double>() - box[0][axis].get<double>(), size.at(axis), 0.02)
          << earlier_.back()["text"];
    }
  }

  const Json& design() const { return design_; }

 private:
  Kernel kernel_;
  Json design_;
  std::string unit_;
  Json earlier_ = Json::array();
};

}  // namespace trammel::planning
