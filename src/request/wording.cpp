#include "request/wording.hpp"

#include <cmath>

#include "request/numerals.hpp"

namespace trammel::request {
namespace {

constexpr std::string_view kThings =
    "holes bores bolts screws slots teeth ribs fins blades spokes pins posts bosses standoffs gussets balls rollers "
    "gears planets pockets grooves keyways legs feet arms lobes turns rows columns copies places plcs pcs pieces off "
    "times tabs notches vanes flutes compartments starts splines punches cavities ports outlets segments springs "
    "pillars louvres louvers laterals nozzles layers";
constexpr std::string_view kThing =
    "hole bore slot tooth rib fin blade pin boss gusset pocket groove keyway row column";
constexpr std::string_view kMeasures =
    "diameter dia diam od id pcd bcd radius length width height depth thickness pitch spacing offset";
constexpr std::string_view kExtents = "thick long wide high tall deep square across apart";
constexpr std::string_view kPrefixes = "x y z l w d t r c m h od id pcd bcd bc dia diam qty bore thk by";
constexpr std::string_view kSuffixes = "x by l w h d t r m od id pcd bcd bc dia thk sq off pcs in and deg rad";
constexpr std::string_view kLinks = "of in on at to from for with and or by per the a an is are x apart";

bool isAsciiWord(const Tokens& tokens, size_t at) {
  return tokens.isWord(at) && (tokens[at].text.front() & 0x80) == 0 && (tokens[at].text.back() & 0x80) == 0;
}

bool isNumbering(const Tokens& tokens, const Figure& figure) {
  const size_t at = figure.first;
  if (!tokens.isInteger(at) || figure.end != at + 1 || figure.written > 50) return false;
  const bool lineStart = at == 0 || tokens.is(at - 1, "\n #");
  if (lineStart && tokens.is(at + 1, ". ) :") && tokens[at + 1].glued) return true;
  const size_t before = at - (tokens.is(at - 1, "(") ? 2 : 1);
  if (tokens.is(at + 1, ")") && (before >= tokens.size() || tokens.is(before, "\n . ; :"))) return true;
  return tokens.is(at - 1, "# step item figure fig rev revision version option note");
}

/// "20 H7" is a fit, but "L100 W60 H8" has a height.
bool isFit(const Tokens& tokens, const Figure& figure) {
  if (!tokens.is(figure.first - 1, "h") || !tokens.isInteger(figure.first) || figure.written > 13) return false;
  for (size_t back = 2; back < 10; ++back) {
    if (tokens.is(figure.first - back, "w l")) return false;
  }
  return figure.written >= 4;
}

bool isAlloyAt(const Tokens& tokens, size_t at) {
  const std::string& digits = tokens[at].text;
  const bool inMaterial = tokens.is(at - 1, "in") && isMaterial(tokens[at + 1].text);
  return (inMaterial && tokens.isInteger(at) && digits.size() >= 3) ||
         among(digits,
               "303 304 316 410 416 430 1018 1020 1045 2024 4130 4140 4340 5052 5083 6060 6061 6063 6082 7075 1.4301 "
               "1.4404");
}

bool isName(const Tokens& tokens, const Figure& figure) {
  const size_t before = figure.first - 1;
  const size_t after = figure.end;
  const std::string& digits = tokens[figure.first].text;
  if (tokens[figure.first].glued && isAsciiWord(tokens, before)) {
    if (!tokens.is(before, kPrefixes) && !tokens.is(before, kMeasures)) return true;
    if (isFit(tokens, figure)) return true;
    const size_t alloy = before - (tokens.is(before - 1, "-") ? 2 : 1);
    if (tokens.is(before, "t") && tokens.isInteger(alloy) && tokens[alloy].text.size() == 4) return true;
  }
  if (tokens[after].glued && isAsciiWord(tokens, after) && tokens[after].text.size() <= 3) {
    if (!tokens.is(after, kSuffixes)) return true;
    if (tokens.is(after, "d") && among(digits, "2 3") && !tokens.is(before, "x")) return true;
  }
  const size_t word = before - (tokens.is(before, "- :") && tokens[before].glued ? 1 : 0);
  if (tokens.is(word, "iso din asme ansi astm aisi sae jis bs gb nema ip grade class shore pi schedule")) return true;
  if (tokens.is(word, "en") && tokens.typed(word, word + 1) == "EN") return true;
  if (word != before && tokens.isDigits(word) && tokens.is(word - 1, "iso din") && tokens[figure.first].glued)
    return true;
  const bool alloy = isAlloyAt(tokens, figure.first) && !tokens.is(before, "x") && !tokens.is(after, "x") &&
                     !tokens.is(after, kExtents);
  if (alloy && (isMaterial(tokens[before].text) || isMaterial(tokens[after].text) || tokens.is(after, "- l t") ||
                tokens.is(before, "in of from") || among(digits, "6061 6063 6082 7075 4140"))) {
    return !tokens.is(before - 1, kMeasures) && !tokens.is(before, kMeasures);
  }
  if (!tokens.isInteger(figure.first) || digits.size() < 3) return false;
  for (size_t ahead = 0; digits[0] == '6' && ahead < 4 && !tokens.is(after + ahead, kMeasures); ++ahead) {
    if (tokens.is(after + ahead, "bearing bearings")) return true;
  }
  // "bearing 6204", but not "bearing 600 wide".
  const bool followsBearing = tokens.is(word - (tokens.is(word, ",") ? 1 : 0), "bearing designation");
  const bool standsAlone = !tokens.is(after, kMeasures) && !isAsciiWord(tokens, after);
  if (digits[0] == '6' && followsBearing && (digits.size() == 4 || (digits.size() == 3 && standsAlone))) return true;
  return digits.size() >= 4 && tokens.is(after, "extrusion profile cell cells battery batteries");
}

/// "one 8 mm hole" counts; "one end", "each one" and "one hole in each corner" do not.
bool oneCounts(const Tokens& tokens, const Figure& figure) {
  if (tokens.is(figure.first - 1, "each every this that the which another")) return false;
  bool thing = false;
  for (size_t at = figure.end; at < figure.end + 10 && !tokens.is(at, ", . ; \n and with"); ++at) {
    if (tokens.is(at, "each every per") && !tokens.is(at + 1, "leg flange arm")) return false;
    if (!thing && (tokens.is(at, kLinks) || tokens.is(at, "side end piece solid body"))) break;
    thing = thing || tokens.is(at, kThing);
  }
  return thing;
}

}  // namespace

bool isMaterial(std::string_view word) {
  return among(
      word,
      "steel stainless ss aluminium aluminum alu al alloy mild brass bronze copper titanium plastic pla "
      "abs petg nylon acrylic wood wooden plywood rubber metal iron carbon zinc tin lead silver gold magnesium inconel "
      "acetal delrin pom ptfe teflon peek pvc polycarbonate polypropylene polyethylene hdpe tpu asa resin "
      "silicone perspex plexiglass glass fibreglass fiberglass ceramic concrete stone marble granite foam cork "
      "leather cardboard timber hardwood mdf ply oak pine birch walnut maple beech bamboo");
}

bool isFinish(std::string_view word) {
  return among(word,
               "red orange yellow green blue purple pink brown black grey gray white clear transparent natural matt "
               "matte gloss polished brushed anodised anodized galvanised galvanized hardened cast sheet");
}

bool isGradeAt(const Tokens& tokens, size_t at) {
  if (tokens.is(at, "a s c en ss al aisi sae grade") && tokens.isInteger(at + 1)) {
    return tokens[at].text.size() > 1 || (tokens[at + 1].glued && tokens[at + 1].text.size() > 1);
  }
  return isAlloyAt(tokens, at) && !tokens.is(at + 1, kExtents) && !tokens.is(at + 1, "x");
}

bool isNoDimension(const Tokens& tokens, const Figure& figure) {
  const size_t after = figure.end;
  if (figure.hasUnit) return tokens.is(after, "² /") && tokens[after].glued && !numeralAt(tokens, after + 1);
  if (!figure.prefix.empty()) return false;
  if (tokens.is(after, "% v volt volts kw hp rpm hz n kn nm mpa gpa psi amp amps mah awg hours minutes seconds")) {
    return true;
  }
  // "the four corners" names them, and asks for nothing.
  if (tokens.is(figure.first - 1, "the all its") && figure.written <= 12 && figure.end == figure.first + 1) {
    size_t at = after;
    while (tokens.is(at, "outside outer inside inner vertical horizontal top bottom long short")) ++at;
    if (tokens.is(at, "corners edges sides faces ends walls")) return true;
  }
  if (tokens.is(figure.first, "one") && after == figure.first + 1) return !oneCounts(tokens, figure);
  if (tokens.is(figure.first, "1") && tokens.is(after, kThing) && !oneCounts(tokens, figure)) return true;
  return isNumbering(tokens, figure) || isName(tokens, figure);
}

bool countedThingsAt(const Tokens& tokens, size_t at) {
  for (size_t words = 0; words < 5; ++words, ++at) {
    if (tokens.is(at, "-")) continue;
    if (tokens.is(at, kThings)) return true;
    if (!tokens.isWord(at) || tokens.is(at, kLinks) || tokens.is(at, kMeasures) || tokens.is(at, kExtents)) break;
    if (tokens.is(at, "bore hole plate flange")) break;
  }
  return false;
}

Kind kindFromWords(const Tokens& tokens, const Figure& figure) {
  if (!figure.prefix.empty() && figure.prefix != "±") return Kind::Length;
  const size_t after = figure.end;
  const size_t before = figure.first - (tokens.is(figure.first - 1, "= : of is") ? 2 : 1);
  if (tokens.is(after, kExtents) && !tokens.is(after, "square apart")) return Kind::Length;
  if (tokens.is(before, "y z") || (tokens.is(before, "x") && tokens.is(before + 1, "="))) return Kind::Length;
  const bool whole = figure.written == std::floor(figure.written) && figure.written >= 1 && figure.prefix.empty();
  if (whole && tokens.is(before, "qty quantity count")) return Kind::Count;
  const bool ends = tokens.is(after, ", . ; \n") || after == tokens.size();
  if (whole && ends && tokens.is(before, kThings) && tokens.is(before + 1, ": =")) return Kind::Count;
  // A measure with a figure before it has its value already: "80 OD 6 holes".
  const bool labelled = tokens.is(before, kMeasures) || tokens.is(before, "bore wall walls");
  const size_t value = before - (tokens.is(before - 1, "inner inside outer outside wall") ? 2 : 1);
  const bool free = !labelled || tokens.isDigits(value) || tokens.is(value, "mm cm in inch \"");
  const bool figureFollows =
      numeralAt(tokens, after) || tokens.is(after, "ø #") || (tokens.is(after, "m r") && tokens.isDigits(after + 1));
  if (whole && tokens.isWord(figure.first) && !labelled && !tokens.is(after, kMeasures)) return Kind::Count;
  if (whole && free && countedThingsAt(tokens, after)) return Kind::Count;
  if (whole && free && figureFollows && !tokens.is(before, "x by") && !tokens.isDigits(before)) {
    const auto next = numeralAt(tokens, after + (tokens.is(after, "ø # m r") ? 1 : 0));
    const bool sized = next && (tokens.is(after, "ø # m r") || tokens.is(next->end, "mm cm in inch \""));
    if (sized && (countedThingsAt(tokens, next->end) || countedThingsAt(tokens, next->end + 1) ||
                  countedThingsAt(tokens, next->end + 2))) {
      return Kind::Count;
    }
  }
  if (tokens.is(before, "angle")) return Kind::Unknown;
  return (labelled && !tokens.is(before, "pitch spacing")) || tokens.is(after, "diameter dia od id pcd bore radius")
             ? Kind::Length
             : Kind::Unknown;
}

}  // namespace trammel::request
