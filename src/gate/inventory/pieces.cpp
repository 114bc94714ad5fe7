// A whole body's measurements. Which of them is its length or its width depends on what kind of part it is.
#include <ranges>
#include <span>

#include "gate/inventory/spans.hpp"
#include "standards/materials.hpp"

namespace trammel::gate {
namespace {

using enum Role;

/// The slots of the three extents are their axes.
enum Slot {
  kDiameter = 3,
  kOtherDiameter,
  kBore,
  kWall,
  kFlats,
  kTeeth,
  kTips,
  kRoots,
  kModule,
  kMass,
  kVolume,
  kShank,
  kFaces,
  kSlopes = 200
};

double sizeOf(const Bnd_Box& box, int axis) {
  return box.CornerMax().Coord(axis + 1) - box.CornerMin().Coord(axis + 1);
}

Gauge extentOf(const Bnd_Box& box, int axis, End end = End::Any) {
  gp_Pnt from = box.CornerMin();
  if (axis != 0) from.SetX(box.CornerMax().X());
  return {{}, {}, sizeOf(box, axis), {from, along({from, worldAxis(axis)}, sizeOf(box, axis))}, axis, end};
}

class Piece {
 public:
  Piece(const Inventory& inventory, std::optional<size_t> body, const Thing& thing, bool bare)
      : inventory_(inventory), body_(body), thing_(thing), bare_(bare && body) {
    for (const Body& each : bodies()) whole_.Add(each.box());
    const bool isLong = isAny(thing.form, {Form::Shaft, Form::Screw, Form::Cone, Form::Tube}) || isSleeve();
    stock_ = body && bare && !isLong ? inventory.stockOf(*body) : whole_;
    item_ = {.kind = Noun::Part,
             .body = body.value_or(0),
             .axis = {centreOf(stock_), gp::DZ()},
             .centre = centreOf(stock_),
             .box = stock_,
             .hasAxis = false,
             .isWhole = !body};
    inventory.name(item_);
    if (!body) item_.names = {0};
  }

  Item measured() && {
    if (isTurned(thing_.form) || thing_.has({Diameter, Radius, Girth}) ||
        (thing_.form == Form::Any && thing_.has({Size}) && thing_.known))
      addRounds();
    addExtents();
    if (thing_.has({AcrossFlats, AcrossCorners, Outline}) || ends()) addFaces();
    if (thing_.has({Teeth, Module, PitchDiameter, RootDiameter, TipDiameter}) || thing_.form == Form::Wheel) addTeeth();
    if (thing_.has({Thread, Girth, Outline}) || isBored(thing_.form)) addBore();
    if (thing_.has({Rise, Run})) {
      for (const Item& bend : own(Noun::Bend))
        std::ranges::copy(bend.gauges | std::views::drop(2), std::back_inserter(item_.gauges));
    }
    if (thing_.has({Angle}) && body_) {
      for (const Span& slope : slopesOf(inventory_, *body_))
        item_.gauges.push_back({{Angle}, {}, slope.value, slope.line, kSlopes + static_cast<int>(item_.gauges.size())});
    }
    addAmounts();
    return std::move(item_);
  }

 private:
  std::span<const Body> bodies() const {
    return body_ ? std::span(inventory_.bodies()).subspan(*body_, 1) : inventory_.bodies();
  }

  Items own(Noun kind) const {
    Items items;
    std::ranges::copy_if(inventory_.of(kind), std::back_inserter(items),
                         [&](const Item& item) { return !body_ || item.body == *body_; });
    return items;
  }

  bool isSleeve() const { return thing_.form == Form::Ring && thing_.has({Length}) && thing_.has({Diameter}); }

  bool ends() const {
    return std::ranges::any_of(
        thing_.claims, [](const Claim& claim) { return isAny(claim.end, {End::Top, End::Bottom, End::Inside}); });
  }

  /// A pipe's or a screw's diameter is its longest section's, and any other part's its largest.
  void addRounds() {
    if (thing_.form == Form::Ball) {
      for (const Item& ball : own(Noun::Dimple))
        addDiameter(item_, ball.axis, ball.convex ? ball.gauges[0].value : 0, kDiameter);
      return;
    }
    Items rounds = own(Noun::Section);
    std::erase_if(rounds, [](const Item& round) { return round.degrees < 200; });
    if (rounds.empty()) return;
    const bool byLength =
        thing_.form == Form::Screw || (bare_ && (isAny(thing_.form, {Form::Tube, Form::Shaft}) || isSleeve()));
    const auto widest = [](const Item& round) {
      return std::max(round.gauges[0].value, round.shape == Shape::Cone ? round.gauges[2].value : 0);
    };
    const Item& main = *std::ranges::max_element(
        rounds, {}, [&](const Item& round) { return byLength ? round.gauges.back().value : widest(round); });
    const bool isBent = thing_.form == Form::Tube && !own(Noun::Bend).empty();
    for (int axis = 0; axis < 3 && !byLength && !isBent; ++axis) {
      // A boss does not make a plate round.
      if (isSquare(worldAxis(axis), main.axis.Direction()) && sizeOf(stock_, axis) > widest(main) * 1.02) return;
    }
    item_.axis = {along(main.axis, distanceAlong(main.axis, item_.centre)), main.axis.Direction()};
    item_.centre = item_.axis.Location();
    item_.hasAxis = !isBent;
    item_.shape = main.shape;
    for (Gauge gauge : main.gauges) {
      if (gauge.slot == 1) {
        if (thing_.form == Form::Screw) item_.gauges.push_back({{Length}, {}, gauge.value, gauge.line, kShank});
        continue;
      }
      gauge.slot = gauge.slot == 0 ? kDiameter : gauge.slot == 2 ? kOtherDiameter : kFaces;
      for (const Role role : {Girth, Size, Width}) gauge.answers.add(role, gauge.names.has(Diameter));
      // A cone's diameter is that of its base.
      if (gauge.value * (gauge.names.has(Radius) ? 2 : 1) > widest(main) - kNear && gauge.end != End::Any)
        item_.gauges.push_back({gauge.names, gauge.answers, gauge.value, gauge.line, gauge.slot});
      item_.gauges.push_back(gauge);
    }
  }

  void addExtents() {
    std::array<Gauge, 3> extents = {extentOf(stock_, 0), extentOf(stock_, 1), extentOf(stock_, 2)};
    if (item_.hasAxis) {
      nameTurned(extents);
    } else {
      nameSquare(extents);
    }
    for (const Gauge& extent : extents) {
      Gauge overall = extentOf(whole_, extent.slot, End::Overall);
      std::tie(overall.names, overall.answers) = std::pair(extent.names, extent.answers);
      if (thing_.form != Form::Screw || !item_.hasAxis) item_.gauges.push_back(extent);
      item_.gauges.push_back(overall);
      // Of a part whose name tells no shape, the bosses may count.
      overall.end = End::Any;
      overall.names = {};
      for (const Role role : {Length, Width, Height, Size}) overall.answers.add(role, extent.names.has(role));
      if (thing_.form == Form::Any && overall.value > extent.value + kNear) item_.gauges.push_back(overall);
    }
  }

  void nameTurned(std::array<Gauge, 3>& extents) {
    const gp_Ax1& axis = item_.axis;
    const auto lengthwise = std::ranges::find_if(
        extents, [&](const Gauge& extent) { return isParallel(worldAxis(extent.slot), axis.Direction()); });
    Gauge length{{Length, Thickness, Height, Width}, {Size, Depth}};
    if (lengthwise != extents.end()) {
      std::tie(lengthwise->names, lengthwise->answers) = std::pair(length.names, length.answers);
    } else if (body_) {
      const auto [low, high] = extentAlong(bodies()[0].shape(), axis);
      item_.gauges.push_back({length.names, length.answers, high - low, {along(axis, low), along(axis, high)}});
    }
  }

  void nameSquare(std::array<Gauge, 3>& extents) {
    // Of equal sizes, Z is the thickness and X the length.
    std::array<Gauge*, 3> order = {&extents[2], &extents[1], &extents[0]};
    std::ranges::stable_sort(order, {}, [](const Gauge* extent) { return std::llround(extent->value / kNear); });
    const auto stated = std::ranges::count_if(thing_.claims, [](const Claim& claim) {
      return !claim.replaced && isAny(claim.role, {Size, Length, Width, Height, Depth, Thickness, Side});
    });
    const bool isPlate = thing_.form == Form::Plate;
    const bool mayBeFolded = body_ && (isAny(thing_.form, {Form::Bracket, Form::Channel, Form::Box}) ||
                                       (thing_.form == Form::Any && thing_.has({Thickness})));
    const Items walls = mayBeFolded ? mainWallsOf(inventory_, *body_) : Items();
    const auto fold = foldOf(walls);
    if (fold) addWall(walls);
    const bool standsUp = isAny(thing_.form, {Form::Box, Form::Bracket}) || thing_.isCalled("channel") ||
                          (!isPlate && thing_.has({Height}));
    if (standsUp) std::ranges::stable_partition(order, [](const Gauge* extent) { return extent->slot == 2; });
    if (fold && thing_.form == Form::Bracket && isParallel(worldAxis(order[2]->slot), *fold))
      std::swap(order[1], order[2]);
    if (fold && thing_.form == Form::Channel && isParallel(worldAxis(order[1]->slot), *fold))
      std::swap(order[1], order[2]);
    order[0]->names.add(Thickness, !fold && !standsUp);
    order[1]->names.add(Width);
    order[2]->names.add(Length);
    extents[2].names.add(Height);
    extents[thing_.has({Height}) ? 1 : 2].names.add(Depth);
    for (size_t rank = 0; rank < 3; ++rank) {
      Roles& answers = order[rank]->answers;
      const bool isFree = rank > 0 || (!standsUp && !isPlate);
      const bool isFixed = fold && thing_.form != Form::Box && thing_.has({Width});
      answers.add(Size, isFree || stated >= 3 || thing_.has({Side}));
      const bool isLeg = fold && thing_.form == Form::Bracket && !isParallel(worldAxis(order[rank]->slot), *fold);
      answers.add(Side, (fold && thing_.form == Form::Bracket ? isLeg : isFree) || thing_.form == Form::Cube);
      order[rank]->names.add(Width, fold && thing_.form == Form::Bracket && !isLeg);
      answers.add(Width, isFree && !isFixed);
      answers.add(Length, isFree && !isFixed && (stated >= 3 || thing_.has({Width}) || fold));
      answers.add(Thickness, stated >= 3 && !fold && !isPlate);
      answers.add(Depth, rank > 0 && thing_.has({Height, Thickness}));
      answers.add(Height, isPlate && rank > 0 && thing_.has({Thickness, Width}));
    }
  }

  /// One thickness, if all the walls have it.
  void addWall(const Items& walls) {
    const auto [thin, thick] = std::ranges::minmax(walls, {}, [](const Item& wall) { return wall.gauges[0].value; });
    if (thick.gauges[0].value - thin.gauges[0].value > kNear) return;
    item_.gauges.push_back({{Thickness},
                            thing_.form == Form::Box ? Roles() : Roles{Size},
                            thin.gauges[0].value,
                            thin.gauges[0].line,
                            kWall});
  }

  /// A hexagon's flats, a plinth's two ends, a box's inside.
  void addFaces() {
    if (!body_) return;
    const auto& flats = inventory_.flatsOf(*body_);
    const auto regular = [](const features::Flat& flat) {
      return flat.outline.sides > 0 ? flat.area + 1e12 : flat.area;
    };
    if (const auto face = std::ranges::max_element(flats, {}, regular); face != flats.end()) {
      const features::Outline& outline = face->outline;
      if (!item_.hasAxis || outline.sides > 0) item_.shape = shapeOf(outline);
      const Frame& frame = face->frame;
      if (outline.sides > 0 || item_.shape == Shape::Square)
        item_.gauges.push_back({{AcrossFlats},
                                {},
                                outline.width,
                                lineAbout(frame.origin, frame.normal.Crossed(outline.lengthwise), outline.width),
                                kFlats});
      if (outline.sides > 0)
        item_.gauges.push_back(
            {{AcrossCorners}, {}, outline.length, lineAbout(frame.origin, outline.lengthwise, outline.length), kFlats});
    }
    for (const features::Flat& flat : flats) {
      const bool isTop = flat.frame.normal.Z() > 0;
      const double level = (isTop ? stock_.CornerMax() : stock_.CornerMin()).Z();
      if (!isParallel(flat.frame.normal, gp::DZ()) || std::abs(flat.frame.origin.Z() - level) > kNear) continue;
      for (const int side : {0, 1}) {
        const Line line = lineAbout(flat.frame.origin, side == 0 ? flat.frame.u : flat.frame.v, flat.size[side]);
        const bool isLonger = flat.size[side] > flat.size[1 - side] - kNear;
        item_.gauges.push_back({{isLonger ? Length : Width},
                                {Size, Side},
                                flat.size[side],
                                line,
                                kFaces + 1 + side + (isTop ? 2 : 0),
                                isTop ? End::Top : End::Bottom});
      }
    }
    Items pockets = own(Noun::Pocket);
    for (Item& bore : own(Noun::Hole)) {
      bore.area = bore.bore * bore.bore;
      if (!bore.through) pockets.push_back(std::move(bore));
    }
    if (pockets.empty()) return;
    for (Gauge gauge : std::ranges::max(pockets, {}, &Item::area).gauges) {
      gauge.answers.add(Height, gauge.slot == 1);
      item_.gauges.push_back(
          {gauge.names, gauge.answers, gauge.value, gauge.line, kFaces + 5 + gauge.slot, End::Inside});
    }
  }

  void addTeeth() {
    if (!body_) return;
    for (const features::Teeth& teeth : features::teethOf(bodies()[0])) {
      const gp_Ax1& axis = teeth.axis;
      // The tips of internal teeth are often cut short.
      const double module =
          teeth.internal ? teeth.rootDiameter / (teeth.count + 2.5) : teeth.tipDiameter / (teeth.count + 2);
      const Line across = lineAbout(axis.Location(), acrossOf(axis), teeth.tipDiameter);
      item_.axis = {along(axis, teeth.width / 2), axis.Direction()};
      item_.centre = item_.axis.Location();
      item_.hasAxis = true;
      item_.gauges.push_back({{Teeth}, {}, static_cast<double>(teeth.count), across, kTeeth});
      item_.gauges.push_back({{Module}, {}, module, across, kModule});
      item_.gauges.push_back({{Width, Thickness},
                              {Height, Length},
                              teeth.width,
                              {across[1], along({across[1], axis.Direction()}, teeth.width)},
                              2});
      addDiameter(item_, axis, teeth.tipDiameter, kTips, End::Any, TipDiameter);
      if (!teeth.internal) addDiameter(item_, axis, teeth.tipDiameter, kTips);
      addDiameter(item_, axis, teeth.rootDiameter, kRoots, End::Any, RootDiameter);
      // A pitch circle is no edge: it follows from the tips of standard teeth, or lies half way up plain ones.
      for (const double pitch : {module * teeth.count, (teeth.tipDiameter + teeth.rootDiameter) / 2})
        addDiameter(item_, axis, pitch, kOtherDiameter, End::Any, PitchDiameter);
    }
  }

  void addBore() {
    for (const Item& thread : own(Noun::Thread)) {
      if (thread.convex == isBored(thing_.form) && isTurned(thing_.form)) continue;
      item_.threads.push_back(thread.threads[0]);
      item_.leftHanded = thread.leftHanded;
    }
    for (const Item& hole : own(Noun::Hole)) {
      if (!hole.through || offsetOf(item_.centre, hole.axis) > kNear) continue;
      item_.bore = hole.bore;
      item_.gauges.push_back({{}, {Girth}, hole.bore, hole.gauges[0].line, kBore});
      const auto outside = std::ranges::find(item_.gauges, kDiameter, &Gauge::slot);
      if (outside != item_.gauges.end() && thing_.form == Form::Tube)
        item_.gauges.push_back({{},
                                {Girth},
                                (outside->value - hole.bore) / 2,
                                {hole.gauges[0].line[1], along({hole.centre, acrossOf(hole.axis)}, outside->value / 2)},
                                kBore});
    }
  }

  /// A mass counts only with the density that the named material really has.
  void addAmounts() {
    constexpr double kDensitySpread = 0.03;
    const Claim* named = thing_.find({Role::Material});
    const trammel::Material* material = named != nullptr ? materialNamed(named->name) : nullptr;
    double volume = 0;
    double mass = 0;
    bool isKnown = true;
    for (const Body& body : bodies()) {
      volume += body.volume();
      const bool isOwn =
          material == nullptr || std::abs(body.appearance.density / material->density - 1) < kDensitySpread;
      mass += isOwn ? body.mass() : body.volume() * material->density * 1e-6;
      isKnown = isKnown && (material != nullptr || (thing_.known && body.appearance.density > 0));
    }
    const Line place{item_.centre, item_.centre};
    item_.gauges.push_back({{Volume}, {}, volume, place, kVolume});
    if (isKnown) item_.gauges.push_back({{Mass}, {}, mass, place, kMass});
  }

  const Inventory& inventory_;
  std::optional<size_t> body_;
  const Thing& thing_;
  bool bare_;
  Bnd_Box whole_;
  Bnd_Box stock_;
  Item item_{};
};

}  // namespace

Item pieceOf(const Inventory& inventory, std::optional<size_t> body, const Thing& thing, bool bare) {
  return Piece(inventory, body, thing, bare).measured();
}

}  // namespace trammel::gate
