#include "planner/grammar/vocabulary.hpp"

namespace trammel::planner {
namespace {

Entry noun(std::string_view phrases, Noun noun, Trait trait = Trait::None) {
  return {phrases, Role::Noun, trait, noun};
}
Entry measure(std::string_view phrases, Trait trait) { return {phrases, Role::Measure, trait}; }
Entry adjective(std::string_view phrases, Trait trait) { return {phrases, Role::Adjective, trait}; }
Entry tag(std::string_view phrases, Trait trait) { return {phrases, Role::Tag, trait}; }
Entry material(std::string_view phrases, std::string_view name) {
  return {phrases, Role::Tag, Trait::Material, Noun::Unknown, name};
}

}  // namespace

const std::vector<Entry>& commonVocabulary() {
  static const std::vector<Entry> entries = {
      {"please|pls|hi|hello|thanks|i|me|we|my|it|its|this|that|which|they|them|their|also|then|just|only|exactly, "
       "hey|now|next|ok|okay|actually|instead|another|new, can|could|would you, can|could|may i|we get|have, get me, "
       "would like, thank you, looking for, ' "
       "d like?, ' s|m|ll, \"|'|`|#|~",
       Role::Filler},
      {"make|create|build|design|model|draw|generate|give|add|put|place|drill|export|need(s)|want|should|must|be, "
       "located|placed|positioned|drilled|arranged|made|measuring|sized, to be, do not chamfer|fillet holes",
       Role::Filler},
      {"simple|basic|plain|small|large|little|custom|mounting|fixing|part, single|one solid|piece|body, "
       "as? step|stl|cad model|file, as|to step|stl, 3 d printed|printable|model?, for? 3 d printing",
       Role::Filler},
      {"in? mm|millimetres|millimeters, l|length x w|width x h|t|height|thickness, lxwxh|lxwxt|lxw", Role::Filler},
      {".|;|!|?|\n|(|)|[|]|/|+|&|and|plus|where", Role::Break},
      {"with|has|have|having|featuring, w /", Role::With},
      {"in|on|at|for|along|around|into|within|near|@, made|cut from|of, out of", Role::Preposition},
      {"of|is|are|=|:|to|equals, equal to", Role::Link},
      {"x|by", Role::Cross},
      {"no|not|without|except|never|but|unless|don", Role::Negation},

      noun("bolt|screw? hole(s)", Noun::Hole),
      noun("cap|machine? screw(s)|bolt(s)|fastener(s)", Noun::Screw),
      noun("bore|bored hole?", Noun::Bore),
      noun("id, i . d .?, inside|inner|internal diameter|dia|diam|ø, in inside|inner|internal diameter", Noun::Bore,
           Trait::Diameter),
      noun("inside|inner|internal radius", Noun::Bore, Trait::Radius),
      noun("fillet(s)|filleted|rounded|radiused|rounding off?", Noun::Fillet),
      noun("chamfer(s)|chamfered|bevel(s)|bevelled|beveled", Noun::Chamfer),
      noun("side? wall(s)|walled", Noun::Wall),

      measure("size|dimensions", Trait::Size),
      measure("length|l", Trait::Length),
      measure("width|breadth|w", Trait::Width),
      measure("height|h", Trait::Height),
      measure("depth", Trait::Depth),
      measure("thickness|t", Trait::Thickness),
      measure("diameter|dia|diam|d|ø", Trait::Diameter),
      measure("radius|rad|r", Trait::Radius),
      measure("od, o . d .?, in? outside|outer|external|overall diameter|dia|diam|ø", Trait::Outside),
      measure("square|sq", Trait::Square),
      measure("qty|quantity|count, number of", Trait::Count),
      measure("pcd|bcd|bc diameter|dia?, p . c . d .?, diameter|dia? bolt|pitch|hole? circle diameter|dia?, "
              "bolt|pitch? circle of|with diameter, circular|polar pattern, pitch diameter",
              Trait::Circle),
      measure("radius bolt|pitch? circle, bolt|pitch? circle of|with? radius", Trait::CircleRadius),
      measure("pitch|spacing|spaced|centres|centers|crs, centre|center to centre|center distance|spacing?, "
              "centre|center distance",
              Trait::Pitch),
      measure("inset|margin|setback, edge distance|margin|offset, distance from|to edge(s)", Trait::Inset),
      measure("rectangular|square? grid|array|pattern|matrix pattern?, rectangle", Trait::Grid),
      measure("rows", Trait::Rows),
      measure("columns", Trait::Columns),
      measure("y", Trait::Y),
      measure("bottom face? at|on z", Trait::BottomZ),
      adjective("long|lg, in length, long in|along x", Trait::Length),
      adjective("wide, in width, wide in|along y", Trait::Width),
      adjective("high|tall, in height, high|tall in|along z", Trait::Height),
      adjective("deep, in depth", Trait::Depth),
      adjective("thick|thk, in thickness, thick in|along z", Trait::Thickness),
      adjective("across, in diameter|dia", Trait::Diameter),
      adjective("apart, between centres|centers", Trait::Pitch),
      adjective("inset? in? from each|both|all|every|nearest? edge(s)|side(s)|corner(s)", Trait::Inset),

      tag("top|upper face|side?", Trait::Top),
      tag("bottom|lower|underside face|side?", Trait::Bottom),
      tag("circular|perimeter? edge(s), perimeter|rim(s)", Trait::Edge),
      tag("four|4? corner(s)", Trait::Corner),
      tag("four|4? outside|outer? vertical|vertically, axis is? vertical? along z", Trait::Vertical),
      tag("inside|inner|internal|interior|internally", Trait::Inner),
      tag("outside|outer|external|exterior|externally", Trait::Outer),
      tag("all round|around|over?, both ends|sides|faces?, each end, ends", Trait::All),
      tag("each|every|per", Trait::Each),
      tag("overall|total, in total", Trait::Overall),
      tag("one|single|1", Trait::One),
      tag("centre|center|central|centred|centered|middle|centrally|concentric", Trait::Centre),
      tag("xy? origin", Trait::Origin),
      tag("single|one? row|line", Trait::Row),
      tag("equally|evenly|equi spaced|distributed?, equispaced|equidistant", Trait::Even),
      tag("through|thru all?, all way through", Trait::Through),
      tag("blind", Trait::Blind),
      tag("tapped|threaded", Trait::Tapped),
      tag("clearance", Trait::Clearance),
      tag("counterbored|counterbore(s)|cbore, counter bored", Trait::Counterbore),
      tag("countersunk|countersink(s)|csk, counter sunk", Trait::Countersink),
      tag("flat", Trait::Flat),
      tag("round|circular|cylindrical", Trait::Round),
      tag("rectangular", Trait::Rectangular),

      material("mild|carbon? steel", "steel"),
      material("304|316? l? stainless steel? 304|316?", "stainless steel"),
      material("aluminium|aluminum|alu, 6061|6063|6082|7075 t? 6? aluminium|aluminum?", "aluminium"),
      material("brass", "brass"),
      material("bronze", "bronze"),
      material("copper", "copper"),
      material("titanium", "titanium"),
      material("nylon", "nylon"),
      material("pla", "pla"),
      material("abs", "abs"),
      material("petg", "petg"),
      material("acetal|delrin", "acetal"),
      material("polycarbonate", "polycarbonate"),
      material("pvc", "pvc"),
      material("rubber", "rubber"),
      material("cast iron", "cast iron"),
  };
  return entries;
}

}  // namespace trammel::planner
