// The English that the gate knows. The longest phrase wins, and then the earliest entry.
#include "gate/reading/terms.hpp"

namespace trammel::gate {
namespace {

LexiconEntry word(Speech speech, std::string_view phrases) { return {phrases, {.is = speech}}; }
LexiconEntry noun(Noun noun, std::string_view phrases) { return {phrases, {.is = Speech::Noun, .noun = noun}}; }
LexiconEntry part(Form form, std::string_view phrases, Noun noun = Noun::Part) {
  return {phrases, {.is = Speech::Noun, .noun = noun, .form = form}};
}
LexiconEntry saying(Speech speech, Claim claim, std::string_view phrases) {
  return {phrases, {.is = speech, .claim = std::move(claim)}};
}
LexiconEntry measure(Role role, std::string_view phrases) { return saying(Speech::Measure, {role}, phrases); }
LexiconEntry adjective(Role role, std::string_view phrases) { return saying(Speech::Adjective, {role}, phrases); }
LexiconEntry tag(Role role, std::string_view phrases) { return saying(Speech::Tag, {role}, phrases); }
LexiconEntry shape(Shape shape, std::string_view phrases) {
  return saying(Speech::Tag, {.role = Role::Outline, .shape = shape}, phrases);
}
LexiconEntry facing(Way way, std::string_view phrases) {
  return saying(Speech::Tag, {.role = Role::Facing, .way = way}, phrases);
}
LexiconEntry flank(Flank flank, std::string_view phrases) {
  return saying(Speech::Tag, {.role = Role::Edges, .flank = flank}, phrases);
}
LexiconEntry ordinal(size_t place, std::string_view phrases) {
  return saying(Speech::Tag, {.role = Role::Bearing, .place = place, .listed = 2}, phrases);
}
LexiconEntry changing(Speech speech, Role role, int sign, std::string_view phrases, Way way = {}) {
  return saying(speech, {.role = role, .way = way, .change = Change{.sign = sign}}, phrases);
}
LexiconEntry more(Role role, int sign, std::string_view phrases) {
  return changing(Speech::Comparative, role, sign, phrases);
}
LexiconEntry moved(int axis, int sign, std::string_view phrases) {
  return changing(Speech::Comparative, Role::Position, sign, phrases, {axis});
}
LexiconEntry material(const char* name, std::string_view phrases) {
  return saying(Speech::Tag, {.role = Role::Material, .name = name}, phrases);
}

std::vector<LexiconEntry> grammar() {
  using enum Speech;
  return {
      word(Stop, ".|;|!|\n"),
      word(Comma, "(|)|[|]|/"),
      word(And, "and|&|+|plus|then|but|or, as well as"),
      word(With, "with|has|have|having|featuring|whose|including|containing|carrying, w /, made up of, consisting of"),
      word(Link, "is|are|=|:|be|equals|becomes|measuring|measures|measure|sized, equal to"),
      word(Of, "of"),
      word(In,
           "in|on|at|along|around|into|onto|within|near|@|towards|toward|between|against|where|over, "
           "parallel to, flush with, concentric with"),
      word(From, "from, in|up|down|away|inset|back|offset from"),
      word(To, "to"),
      word(By, "by"),
      word(For,
           "for, to hold|fit|take|suit|mount|carry|support|accept|receive, that holds|fits|takes|accepts, that? "
           "slips|fits|slides over|on|onto"),
      word(Above, "above, proud of"),
      word(Below, "below|beneath|under"),
      word(A, "a|an|another|one|single|some, a single"),
      word(The, "the|its|their|that|those|my"),
      word(Each, "each|every|per|both|all|either, each|all|both of"),
      word(It, "it"),
      word(They, "they|them"),
      word(Not, "no|not|without|except|never|nor|neither, don|doesn|mustn|shouldn ' t, rather than, instead of"),
      word(Add, "add|adding|put|drill|cut|give|include|attach|insert|machine|mill|punch"),
      word(Remove, "remove|delete|suppress|drop|lose|plug|eliminate, take out|off|away, get rid of, fill|close in|up"),
      word(Replace, "replace|swap|substitute"),
      word(Move, "move|shift|slide|relocate|nudge"),
      word(Change,
           "make|change|set|use|resize|adjust|alter|update|turn|create|build|design|model|draw|generate|place|"
           "locate|keep|need(s)|want|open"),
      word(Filler,
           "please|pls|hi|hello|thanks|i|me|we|you|also|just|only|exactly|should|must|shall|will|would|can|"
           "could|do|does|like|now|actually|instead|so|which|there|still|again|too|very|ok|okay|sorry|wait|"
           "-|\"|'|`|#|*|_|as|up|off|out, thank you, ' s|d|m|ll"),
      word(Filler,
           "located|placed|positioned|drilled|arranged|made|milled|machined|cut|measured|standing|rising|"
           "lying|running|runs|run|stands|sits|sit|sitting|seated|rests|hangs|passing|passes|pass|going|go|goes|"
           "starting|starts|meet|meets|connect|fills|fits|leaving|tapering|tapered|sunk|extending|bored"),
      word(Filler,
           "simple|basic|plain|small|large|big|little|new|custom|regular|standard|thin|sharp|stepped|"
           "mounting|fixing|fitted|loose|straight|flanged|headed|profile|shape|outline|surface(s)|face(s)|"
           "side(s)|level|plane|axis|axes|direction(s)|parallel|throughout|nominal|full|xy|xz|yz|u|"
           "symmetric|symmetrical|symmetrically"),
      word(Filler,
           "single|one solid|piece|body, as? step|stl|cad model|file, as|to step|stl, export as? step|stl file?, "
           "3 d printed|printable|model?, for? 3 d printing, built in, in plan, both ways, "
           "in? mm|millimetres|millimeters|inches|cm, l|length x w|width x h|t|height|thickness, lxwxh|lxwxt|lxw"),
      word(Filler,
           "at its middle, its|their centre(s)|center(s), its? centre|center line(s), open ended, sharp "
           "cornered|corners, square bottomed, right angled|angle, lies flat, "
           "flat sloping|face(s)|side(s), from? left to right, as seen along x|y|z, outer shape, "
           "corner|tooth on|towards +? x|y|z, flat towards +? x|y|z, head up, of same diameter|outline, of that "
           "diameter, "
           "of its own diameter"),
      saying(Qualifier, {.end = End::Overall}, "overall|total|altogether, in total, end to end"),
      saying(Bound, {.bound = Bound::About}, "about|roughly|approximately|approx|~|circa"),
      saying(Bound, {.bound = Bound::AtLeast}, "at least, min|minimum, no|not less|thinner|smaller than, or more"),
      saying(Bound, {.bound = Bound::AtMost},
             "at most, max|maximum, no|not more|thicker|larger|bigger|longer than, less than, or less"),
  };
}

std::vector<LexiconEntry> nouns() {
  using enum Noun;
  return {
      part(Form::Any, "part|piece|object|component|thing|body|link|plinth|wedge|lid|cover|cap|frame|mount|clamp|knob"),
      part(Form::Assembly, "assembly|mechanism|stage"),
      part(Form::Plate, "plate(s)|sheet|panel(s)|shim(s)|slab|tile|board|strip|baseplate|gasket, flat bar"),
      part(Form::Block, "block(s)|bar(s)|brick|cuboid|beam|prism"),
      part(Form::Cube, "cube(s)"),
      part(Form::Box, "box|enclosure|tray|case|bin|container|housing|cup|pot"),
      part(Form::Bracket, "l? bracket(s), angle bracket(s)|iron"),
      part(Form::Channel, "u|c? channel"),
      part(Form::Ball, "ball(s)|sphere(s)"),
      part(Form::Disc, "disc(s)|disk(s)|puck|coin|cylinder(s)"),
      part(Form::Shaft, "shaft(s)|rod(s)|axle(s)|pin(s)|peg(s)|dowel(s)|spindle|roller(s), round bar"),
      part(Form::Cone, "cone(s)|frustum"),
      part(Form::Screw, "screw(s)|bolt(s)|fastener(s), set screw(s)"),
      part(Form::Tube, "tube(s)|pipe(s)|elbow|tubing"),
      part(Form::Ring, "ring(s)|washer(s)|spacer(s)|bush|bushes|bushing(s)|sleeve(s)|collar(s)"),
      part(Form::Flange, "flange(s)"),
      part(Form::Wheel, "gear(s)|pinion(s)|pulley(s)|wheel(s)|sprocket(s)"),
      part(Form::Nut, "nut(s)"),
      part(Form::Shaft, "boss|bosses|stud(s)|post(s)|pillar(s)|spigot(s)|nub(s)|feet", Boss),
      part(Form::Ring, "hub(s)|standoff(s), stand off(s)", Boss),
      part(Form::Block, "pad(s)", Boss),
      noun(Hole, "hole(s)|bore(s)|port(s)|drilling(s)"),
      noun(Counterbore, "counterbore(s)|counterbored|cbore(s)|spotface(s), counter|c bore(s)|bored, opened out"),
      noun(Countersink, "countersink(s)|countersunk|csk|csink, counter sink(s)|sunk"),
      noun(Thread, "thread(s)"),
      noun(Section, "section(s)|shank|head|journal(s)|neck|portion(s)"),
      noun(Pocket,
           "pocket(s)|recess|recesses|cavity|cavities|window(s)|cutout(s)|opening(s)|socket(s), cut out(s), "
           "nut trap(s)"),
      noun(Slot, "slot(s)|slit(s)|notch|notches|rebate(s)"),
      noun(Keyway, "keyway(s)|keyseat(s) slot(s)?, key way(s)|seat(s)|slot(s)"),
      noun(Flat, "flat(s)"),
      noun(Groove, "v? groove(s), undercut(s)"),
      noun(Dimple, "dimple(s)|dome(s), hemispherical|spherical hollow(s)|recess|pocket|dimple(s)"),
      noun(Rib, "rib(s)|gusset(s)|fin(s)|stiffener(s)|divider(s)|partition(s)"),
      noun(Wall, "side? wall(s)|walled, wall(s) and floor|base|bottom, web and both? flange(s), hollow|hollowed|shell"),
      noun(Floor, "floor|web"),
      noun(Slab, "base|upright(s)|leg(s)|arm(s)"),
      noun(Fillet,
           "fillet(s)|filleted|rounded|radiused|rounding|rounds off?, round off|over, corner|edge radius|radii"),
      noun(Chamfer, "chamfer(s)|chamfered|bevel(s)|bevelled|beveled|break|broken"),
      noun(Bend, "bend(s)"),
      noun(Picked, "this|these|here|selected|picked|highlighted"),
  };
}

std::vector<LexiconEntry> labels() {
  using enum Role;
  return {
      measure(Size, "size(s)|dimensions"),
      measure(Length, "length(s)|l|lowest|uppermost"),
      measure(Width, "width(s)|breadth|w"),
      measure(Height, "height(s)|h"),
      measure(Depth, "depth(s)|dp"),
      measure(Thickness, "thickness|thicknesses|t"),
      measure(Diameter, "diameter(s)|dia|diam|d|ø|od, o . d .?, outside|outer|external|overall|through diameter|dia|ø"),
      measure(Bore, "id, i . d .?, inside|inner|internal diameter|dia|diam|ø"),
      measure(Radius, "radius|radii|rad|r"),
      measure(AcrossFlats, "size|width? across flats, af, a / f"),
      measure(AcrossCorners, "across corners"),
      measure(Side, "side|edge length(s)"),
      measure(Reach, "reaching|reach along? each? leg?"),
      measure(Rise, "rises|rise"),
      measure(Module, "module|mod"),
      measure(Teeth, "external|internal? teeth|tooth, tooth count, number of teeth"),
      measure(PitchDiameter, "internal? pitch diameter|dia"),
      measure(RootDiameter, "internal? root diameter|dia"),
      measure(TipDiameter, "internal? tooth? tip diameter|dia"),
      measure(Angle, "included? angle(s)"),
      measure(Mass, "mass|weight|weighing|weighs|weigh"),
      measure(Volume, "volume"),
      measure(Count, "qty|quantity|count|number"),
      measure(Circle,
              "pcd|bcd|bc diameter|dia?, p . c . d .?, diameter|dia? bolt|pitch|hole? circle diameter|dia?, "
              "bolt|pitch? circle of|with diameter"),
      measure(CircleRadius, "radius bolt|pitch? circle, bolt|pitch? circle of|with? radius"),
      measure(Pitch,
              "pitch|spacing|spaced|centres|centers|crs, centre|center to centre|center distance|spacing?, "
              "centre|center distance, distance between"),
      measure(Inset, "inset|margin|setback, edge distance|margin|offset, distance from|to edge(s)"),
      measure(Above, "centre|center height"),
      measure(Position, "position"),
      measure(Distance, "distance|offset"),
      measure(Gap, "gap(s)"),
      adjective(Rows, "row(s)|column(s)"),
      adjective(Length, "long|lg, in length"),
      adjective(Width, "wide, in width"),
      adjective(Height, "high|tall, in height"),
      adjective(Depth, "deep, in depth"),
      adjective(Thickness, "thick|thk, in thickness"),
      adjective(Diameter, "across, in outside|outer? diameter|dia"),
      adjective(Bore, "in inside|inner diameter|dia"),
      adjective(Radius, "in radius"),
      adjective(Side, "on|per|each side, mm side"),
      adjective(Pitch, "apart, between|on centre(s)|center(s), from each other"),
      adjective(Count, "places|plcs|pcs|times"),
      more(Thickness, 1, "thicker|thicken"),
      more(Thickness, -1, "thinner"),
      more(Length, 1, "longer|lengthen|extend"),
      more(Length, -1, "shorter|shorten"),
      more(Width, 1, "wider|widen|broader"),
      more(Width, -1, "narrower"),
      more(Height, 1, "taller|heighten"),
      more(Depth, 1, "deeper|deepen"),
      more(Depth, -1, "shallower"),
      more(Unknown, 1, "bigger|larger|enlarge|increase|grow|more|extra|additional"),
      more(Unknown, -1, "smaller|reduce|decrease|shrink|less|fewer"),
      more(Pitch, 1, "further|farther apart"),
      more(Pitch, -1, "closer together"),
      moved(2, 1, "higher|raise|upwards|upward"),
      moved(2, -1, "downwards|downward|down"),
      saying(Speech::Comparative, {.change = Change{.factor = 2}}, "twice as?, double"),
      saying(Speech::Comparative, {.change = Change{.factor = 3}}, "triple|treble"),
      saying(Speech::Comparative, {.change = Change{.factor = 0.5}}, "half as, halve"),
  };
}

std::vector<LexiconEntry> tags() {
  using enum Role;
  return {
      tag(Through, "right|clean|straight? through|thru all?, all way through"),
      tag(Blind, "stops|stopping short, doesn ' t go all way through?, not going|go? all way through?"),
      tag(Blind, "blind, partway|partly through|down|in|into, part way through|down|in|into"),
      saying(Speech::Tag, {.role = Blind, .name = "half"},
             "halfway through|down|in|into, half way through|down|in|into"),
      tag(Tapped, "tapped|threaded|tap"),
      saying(Speech::Tag, {.role = LeftHand, .way = {0, -1}}, "left hand|handed, lh"),
      saying(Speech::Tag, {.role = LeftHand, .way = {0, 1}}, "right hand|handed, rh"),
      tag(Clearance, "clearance"),
      tag(FlatBottom, "flat bottomed"),
      tag(Centre, "centre|center|central|centred|centered|middle|centrally|concentric|coaxial"),
      saying(Speech::Tag, {.role = Centre, .bound = Bound::AtLeast, .name = "along"}, "halfway|midway along|up?"),
      saying(Speech::Tag, {.role = Centre, .bound = Bound::AtLeast}, "middle of bend"),
      saying(Speech::Tag, {.role = Centre, .flank = Flank::Long, .bound = Bound::AtLeast},
             "centred|centered|symmetric|symmetrical across|along|in|on its? width, middle|centre|center of its? "
             "width, halfway|midway across"),
      saying(
          Speech::Tag, {.role = Centre, .flank = Flank::Short, .bound = Bound::AtLeast},
          "centred|centered|symmetric|symmetrical across|along|in|on its? length, middle|centre|center of its? length"),
      saying(Speech::Tag, {.role = Centre, .bound = Bound::AtLeast, .name = "line"},
             "on|along|down its? long|longitudinal? centreline|centerline, on|along|down its? centre|center line"),
      tag(Corner, "four|4? corner(s)"),
      saying(Speech::Tag, {.role = Corner, .name = "opposite"},
             "diagonally? opposite|opposing corners, diagonal corners, diagonally opposite"),
      tag(Ends, "end(s)"),
      saying(Speech::Tag, {.role = Ends, .name = "faces"},
             "one? on each|both|opposite face(s), on both|opposite sides"),
      word(Speech::Word, "at right angles"),
      saying(Speech::Tag, {.role = Ends, .flank = Flank::Other, .name = "other"}, "other|opposite|far end"),
      saying(Speech::Tag, {.role = Centre, .negated = true}, "off centre|center|centred|centered, offcentre|eccentric"),
      saying(Speech::In, {.negated = true}, "beside|alongside, next|adjacent to, clear of"),
      saying(Speech::Tag, {.role = Ends, .flank = Flank::Same, .name = "same"}, "same|that end"),
      flank(Flank::Long, "one? of? long|longer|longest edge(s)|side(s)|wall(s)"),
      flank(Flank::Short, "one? of? short|shorter|shortest|narrow edge(s)|side(s)|wall(s)|end(s)"),
      flank(Flank::Same, "same|that edge|side"),
      flank(Flank::Other, "other|opposite|far edge|side"),
      tag(Identical, "identical|matching, of? same size"),
      saying(Speech::Tag, {.role = Lengthwise, .name = "edge"}, "along|down one? of? long|longer edge(s)|side(s)"),
      saying(Speech::Tag, {.role = Crosswise, .name = "edge"}, "along|down one? of? short|shorter edge(s)|side(s)"),
      tag(Edges, "circular|perimeter? edge(s), perimeter|rim(s), all|right round|around"),
      tag(Even,
          "equally|evenly|equi spaced|distributed?, equispaced|equidistant, "
          "rectangular|square|circular|polar? grid|array|pattern|matrix"),
      saying(Speech::Tag, {.role = Even, .name = "row"}, "in straight|single? line|row"),
      tag(Bearing, "one|first|starting on|at"),
      ordinal(0, "first"),
      ordinal(1, "second"),
      ordinal(2, "third"),
      ordinal(kLast, "last"),
      tag(Inner, "inside|inner|internal|interior|internally"),
      tag(Outer, "outside|outer|external|exterior|externally"),
      tag(Origin, "centred|centered|centre|center it? on|at xy? origin, origin is middle|centre|center"),
      tag(Axial, "axial|axially, along axis"),
      saying(Speech::Tag, {.role = Axial, .way = {.sign = -1}}, "cross|radial|transverse"),
      saying(Speech::Tag, {.role = Along, .way = {2}}, "four|4? vertical|vertically, four|4 upright"),
      tag(Across, "horizontal|horizontally"),
      saying(Speech::Tag, {.role = Across, .name = "side"}, "in|on|into|from one|its? side face?, sideways"),
      facing({2, 1}, "top|upper|uppermost, from above, flat? tip"),
      facing({2, -1}, "flat? bottom|underside|foot, lower|underneath, from below"),
      facing({0, -1}, "left"),
      facing({0, 1}, "right"),
      facing({1, -1}, "front"),
      facing({1, 1}, "back|rear"),
      shape(Shape::Round, "round|circular|cylindrical|annular"),
      shape(Shape::Rectangle, "rectangular|rectangle"),
      saying(Speech::Tag, {.role = Outline, .shape = Shape::Rectangle, .name = "ends"}, "square ends|ended"),
      flank(Flank::Short, "end wall(s)"),
      shape(Shape::Square, "square|sq"),
      shape(Shape::Obround, "obround, round|rounded|semicircular ended|ends, both? ends fully rounded"),
      shape(Shape::Hexagon, "hex|hexagon|hexagonal"),
      shape(Shape::Octagon, "octagon|octagonal"),
      shape(Shape::Triangle, "right? triangular|triangle"),
      shape(Shape::Pentagon, "pentagon|pentagonal"),
      shape(Shape::Cone, "conical"),
      shape(Shape::Oval, "oval|elliptical|ellipse"),
      shape(Shape::Ell, "l shaped|shape|section|profile"),
      shape(Shape::Tee, "t|tee shaped|shape|section|profile"),
      shape(Shape::Channel, "u|c shaped|shape|section|profile"),
      saying(Speech::Tag, {.role = Open, .way = {2, 1}},
             "open top|topped, open at|on top, top is? left? open, no|without lid|top"),
      saying(Speech::Tag, {.role = Open, .way = {2, -1}}, "open bottom|bottomed|underneath, open at|on bottom"),
      saying(Speech::Tag, {.role = Open, .way = {1, -1}}, "open front|fronted, open at|on front"),
      tag(Closed, "fully? closed|sealed|enclosed"),
      tag(Solid, "solid"),
      tag(Spanning,
          "full|whole length|width, from end to end, from? edge to edge, from? side to side, from? wall to wall, all "
          "way across|along"),
      tag(Lengthwise,
          "along|down|through its? full|whole? length, lengthwise|lengthways|longitudinal, along long axis, parallel "
          "to long edge(s)|side(s)"),
      tag(Crosswise, "across its? full|whole? width, crosswise|crossways|widthways, parallel to short edge(s)|side(s)"),
      material("stainless steel", "stainless steel?"),
      material("steel", "mild|carbon? steel"),
      material("aluminium", "aluminium|aluminum|alu"),
      material("cast iron", "cast iron"),
      material("acetal", "acetal|delrin|pom"),
      material("", "brass|bronze|copper|titanium|abs|pla|petg|nylon|polycarbonate|pvc|rubber|concrete"),
      material("", "metal|plastic|wood|wooden|plywood|ply|mdf|acrylic|perspex|cardboard|stock"),
      word(Speech::Filler, "alloy"),
  };
}

}  // namespace

const std::vector<LexiconEntry>& lexicon() {
  static const std::vector<LexiconEntry> entries = [] {
    std::vector<LexiconEntry> all;
    for (const auto some : {nouns, labels, tags, grammar}) std::ranges::move(some(), std::back_inserter(all));
    return all;
  }();
  return entries;
}

}  // namespace trammel::gate
