#pragma once

#include <functional>

#include "document/declaration.hpp"
#include "model/args.hpp"
#include "solver/measurement.hpp"

namespace trammel {

/// What a declared check found. Each comparison adds to it, under a `label` for its message.
class Verdict {
 public:
  /// `tolerance` is the check's own argument, which may be absent.
  explicit Verdict(const Args& tolerance) : given_(tolerance.numberOr(-1)) {}

  double toleranceFor(Measurement::Kind kind, double wanted) const;
  /// `place` says where it was found, if that was for the check to choose.
  void compare(const std::string& label, double wanted, const Measurement& measured,
               const std::optional<gp_Pnt>& place = {});
  /// Each must be the wanted value, and there must be one. Those that are all alike are recorded as one.
  void compareAll(const std::string& label, double wanted, const std::vector<Measurement>& measured);
  /// The same, of values that only qualify the check, and are not recorded.
  void compareAll(const std::string& label, double wanted, Measurement::Kind kind, const std::vector<double>& values);
  void atLeast(const std::string& label, double wanted, const Measurement& measured, const gp_Pnt& place);
  void require(bool holds, const std::string& finding);
  void record(const Measurement& measured);
  /// Records them as one and says so, if they are all alike. Otherwise no one value is true of their faces.
  bool recordAll(const std::vector<Measurement>& measured);

  bool ok() const { return ok_; }
  /// A report's entry, without the check's name.
  Json toJson() const;

 private:
  void judge(const std::string& label, const std::optional<gp_Pnt>& place, Measurement::Kind kind, double wanted,
             double value);
  void tabulate(const std::string& label, Measurement::Kind kind, double wanted, double value);

  double given_;
  bool ok_ = true;
  std::vector<std::string> findings_;
  Json expected_ = Json::object();
  Json measured_ = Json::object();
  Json kinds_ = Json::object();
  Json measurements_ = Json::array();
};

struct Check {
  Declaration declaration;
  /// Absent for `allow_overlap`, which measures nothing.
  std::function<void(const Args&, Verdict&)> measure;
};

const std::vector<Check>& allChecks();

std::vector<Check> extentChecks();
std::vector<Check> blendChecks();
std::vector<Check> relationChecks();
std::vector<Check> threadChecks();
std::vector<Check> assemblyChecks();
Check holesCheck();
Check gearCheck();
Check wallCheck();
Check symmetryCheck();

/// The world axes for which a partial point has a number. Refuses one that has none.
std::vector<int> axesGiven(const Args& point);

/// Those faces of a check's `body` that its `faces` name, or else all. Refuses those of another body.
std::vector<int> facesOfBody(const Args& args);

/// Where a face or a hole is.
struct Site {
  gp_Pnt point;
  /// A hole lies anywhere along this.
  std::optional<gp_Dir> direction;
  Measurement::Subject subject;
};
/// Pairs wanted points, whose null coordinates match anything, with sites, and compares them.
void comparePlaces(Verdict& verdict, const Args& wanted, const std::vector<Site>& sites);

}  // namespace trammel
