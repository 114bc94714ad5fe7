#include "planner/recipes/grid.hpp"

#include <algorithm>
#include <cmath>

#include "document/error.hpp"
#include "document/text.hpp"

namespace trammel::planner {
namespace {

using enum Trait;

constexpr double kMostHoles = 400;

/// One direction of a grid. Both figures are expressions too.
struct Run {
  double count = 1;
  Json countExpression = 1;
  double pitch = 0;
  Json pitchExpression = 1;
};

class GridReader {
 public:
  GridReader(Description& description, Feature& holes, Draft& draft, const Outline& outline)
      : description_(description), holes_(holes), draft_(draft), outline_(outline) {}

  /// `assumedInset` keeps the outer holes clear of the edge.
  Layout layout(double assumedInset) {
    if (!readEnds()) readCounts();
    readPitches(assumedInset);
    const auto& [x, y] = runs_;
    if (x.count * y.count > kMostHoles) {
      throw Error("impossible_size", "The grid has " + show(x.count * y.count) + " holes.",
                  "The most is " + show(kMostHoles) + ".");
    }
    const Json counts = Json::array({x.countExpression, y.countExpression});
    const auto text = [](const Json& expression) {
      return expression.is_string() ? expression.get<std::string>() : expression.dump();
    };
    layout_.args = {{"grid", {{"count", counts}, {"pitch", Json::array({x.pitchExpression, y.pitchExpression})}}}};
    const bool fixed = !x.countExpression.is_string();
    layout_.expected = {
        {"count", fixed ? Json(static_cast<int>(x.count * y.count)) : Json(text(counts[0]) + " * " + text(counts[1]))},

        {"pitch", Json::array({x.count > 1 ? x.pitchExpression : Json(), y.count > 1 ? y.pitchExpression : Json()})}};
    for (int i = 0; i < x.count; ++i) {
      for (int j = 0; j < y.count; ++j) {
        layout_.centres.push_back({(i - (x.count - 1) / 2) * x.pitch, (j - (y.count - 1) / 2) * y.pitch});
      }
    }
    return layout_;
  }

  void checkInset(const std::string& step) {
    if (!inset_) return;
    for (size_t axis = 0; axis < 2; ++axis) {
      if (runs_.at(axis).count < 2) continue;
      const Json between = Json::array({step + "[0].wall", outline_.id + (axis == 0 ? ".left" : ".front")});
      draft_.check("distance", {{"between", between}, {"equals", inset_->name}}, inset_->figures);
    }
  }

 private:
  void cover(const Covers& covers) { layout_.covers = layout_.covers + covers; }

  /// "3 x 2" counts the holes; "80 x 40" spaces four of them.
  bool gridCounts(const std::vector<Stated>& grid, const std::vector<Stated>& total) const {
    double product = 1;
    for (const Stated& each : grid) {
      const Figure& figure = description_.figure(each.figures[0]);
      if (figure.hasUnit || figure.written != std::floor(figure.written)) return false;
      product *= figure.written;
    }
    if (!total.empty()) return product == description_.figure(total[0].figures[0]).written;
    return holes_.has(Pitch) || holes_.has(Inset) || std::max(grid[0].value, grid[1].value) <= 12;
  }

  /// "a hole at each end", "two holes at each end", "four holes at the ends".
  bool readEnds() {
    if (!description_.says(holes_, All, "end ends") || holes_.has(Grid) || holes_.has(Pitch)) return false;
    const auto count = description_.count(holes_);
    const bool each = description_.says(holes_, All, "end") && !holes_.has(One);
    const double perEnd = !count ? 1 : each ? count->value : count->value / 2;
    if (perEnd < 1 || perEnd != std::floor(perEnd)) {
      throw Error("impossible_size", show(perEnd * 2) + " holes cannot be shared between two ends.",
                  "Correct that figure.");
    }
    if (count) {
      draft_.read("Holes at each end", tidy(perEnd), count->text);
      cover(count->figures);
    }
    Description::take(holes_, {All, One});
    runs_ = {Run{2, 2}, Run{perEnd, tidy(perEnd)}};
    return true;
  }

  void readCounts() {
    std::vector<Stated> grid = description_.peek(holes_, Grid);
    auto columns = description_.count(holes_, Columns);
    auto rows = description_.count(holes_, Rows);
    if (grid.size() == 2 && !columns && !rows && gridCounts(grid, description_.peek(holes_, Count))) {
      for (Stated& each : grid) each.value = description_.figure(each.figures[0]).written;
      Description::accept(holes_, Grid);
      columns = grid[0];
      rows = grid[1];
    }
    const bool inRow = !rows && !columns && !holes_.has(Grid) && Description::take(holes_, {Row});
    const std::vector<Stated> total = description_.peek(holes_, Count);
    const double wanted = total.empty() ? 4 : description_.figure(total[0].figures[0]).written;
    const bool corners = holes_.has(Corner) && !rows && !columns;
    if (corners || (wanted == 4 && !inRow && !rows && !columns)) {
      for (Run& run : runs_) run = {2, 2};
      if (!corners && !holes_.has(Grid) && !holes_.has(Pitch)) draft_.assume("Hole layout", "one in each corner");
      Description::take(holes_, {Corner, One});
    } else {
      double assumedRows = !inRow && wanted >= 6 && std::fmod(wanted, 2) == 0 ? 2 : 1;
      if (rows || columns) assumedRows = rows ? rows->value : std::ceil(wanted / std::max(columns->value, 1.0));
      const Parameter x =
          draft_.count("columns", "Holes along the length", columns, std::ceil(wanted / std::max(assumedRows, 1.0)));
      const Parameter y = draft_.count("rows", "Holes across the width", rows, assumedRows);
      runs_ = {Run{x.value, x.name}, Run{y.value, y.name}};
      cover(x.figures + y.figures);
    }
    Description::take(holes_, {Grid, Even, Centre});
    if (wanted != runs_[0].count * runs_[1].count) return;
    if (const auto count = description_.count(holes_)) {
      draft_.read("Number of holes", static_cast<int>(count->value), count->text);
      cover(count->figures);
    }
  }

  void readPitches(double assumedInset) {
    const bool four = runs_[0].count == 2 && runs_[1].count == 2;
    const Trait trait = !holes_.has(Pitch) && four ? Grid : Pitch;
    const std::vector<Stated> pitches = description_.peek(holes_, trait);
    if (pitches.size() == 1 || (pitches.size() == 2 && runs_[0].count > 1 && runs_[1].count > 1)) {
      Description::accept(holes_, trait);
      Description::take(holes_, {Pitch});
      const bool two = pitches.size() == 2;
      const Parameter x = draft_.length(two ? "pitch_x" : "pitch",
                                        two ? "Hole spacing along the length" : "Hole spacing", pitches[0], 0);
      const Parameter y = two ? draft_.length("pitch_y", "Hole spacing across the width", pitches[1], 0) : x;
      runs_[0].pitch = x.value;
      runs_[0].pitchExpression = x.name;
      runs_[1].pitch = y.value;
      runs_[1].pitchExpression = y.name;
      cover(x.figures + y.figures);
      return;
    }
    inset_ = draft_.length("inset", "Edge to hole centre", description_.length(holes_, {Inset}), assumedInset);
    for (size_t axis = 0; axis < 2; ++axis) {
      Run& run = runs_.at(axis);
      if (run.count < 2) continue;
      const double span = axis == 0 ? outline_.lengthValue : outline_.widthValue;
      const std::string between = (axis == 0 ? outline_.length : outline_.width) + " - 2 * " + inset_->name;
      draft_.keepBelow(*inset_, span / 2, axis == 0 ? "half the length" : "half the width");
      run.pitch = (span - 2 * inset_->value) / (run.count - 1);
      run.pitchExpression = run.countExpression.is_string()
                                ? "(" + between + ") / (" + run.countExpression.get<std::string>() + " - 1)"
                                : between;
    }
  }

  Description& description_;
  Feature& holes_;
  Draft& draft_;
  const Outline& outline_;
  std::array<Run, 2> runs_;
  std::optional<Parameter> inset_;
  Layout layout_;
};

}  // namespace

void drillGrid(Description& description, Feature& holes, Draft& draft, Surface& surface, const Outline& outline,
               const Drilling& drilling, double assumedInset) {
  GridReader grid(description, holes, draft, outline);
  grid.checkInset(drill(draft, surface, "holes", drilling, grid.layout(assumedInset)));
}

}  // namespace trammel::planner
