#include "model/resolver.hpp"

#include <algorithm>

#include "document/limits.hpp"
#include "document/selector_syntax.hpp"

namespace trammel {
namespace {

using tree::Value;

[[noreturn]] void refuse(const Value& given, const std::string& cause, const std::string& hint) {
  throw Error("bad_value", given.quoted() + " " + cause, hint);
}

Json numeric(const Value& given, Scope& scope) {
  const Kind kind = given.type->kind;
  const double value = scope.amountOf(given, given.type->unit).value;
  const auto is = [&] { return given.isText() ? "is " + show(value) + ", which " : ""; };
  if (kind == Kind::Count) {
    if (value < 1 || std::abs(value - std::round(value)) > 1e-9)
      refuse(given, is() + "is not a whole number from 1 up", "Give a count.");
    if (value > kMostCopies)
      throw Error("limit", given.quoted() + " " + is() + "is over the limit of " + std::to_string(kMostCopies),
                  "Use fewer.");
    return static_cast<int>(std::round(value));
  }
  if (kind == Kind::Quantity && value < 0) refuse(given, is() + "is negative", "Give zero or more.");
  if (kind == Kind::Length && value < kSmallestLength)
    refuse(given, is() + "is not above zero", "Give at least " + show(kSmallestLength) + ".");
  if (kind != Kind::Quantity && std::abs(value) > kLargestLength)
    refuse(given, is() + "is over the limit of 1 km", "Sizes are in millimetres.");
  return value + 0.0;
}

Json numbers(const Value& given, Scope& scope) {
  Json values = Json::object();
  for (const Value& field : given.items) values[field.key] = scope.amountOf(field).value;
  return values;
}

Selector selectorIn(const Value& given, Scope& scope) {
  const auto valueOf = [&](const SelectorSyntax::Number& number) {
    return scope.amountOf(number.formula, number.unit).value;
  };
  // What is filled in may be any part of a selector.
  return given.pattern().isPlain() ? given.selector().evaluated(valueOf)
                                   : SelectorSyntax(scope.textOf(given)).evaluated(valueOf);
}

std::string upper(std::string text) {
  for (char& c : text) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return text;
}

Json exact(const gp_XYZ& xyz) { return {xyz.X(), xyz.Y(), xyz.Z()}; }

Json toJson(const gp_Ax1& axis) {
  return {{"at", exact(axis.Location().XYZ())}, {"direction", exact(axis.Direction().XYZ())}};
}

}  // namespace

Json Resolver::resolve(const Arguments& declared, const Value& given, Scope& scope) {
  subject_.clear();
  return object(declared, given, scope, "");
}

Json Resolver::resolve(const Arguments& declared, const Json& given, Scope& scope) {
  Value object(given);
  tree::bind(object, declared);
  return resolve(declared, object, scope);
}

Json Resolver::object(const Arguments& declared, const Value& given, Scope& scope, const std::string& place) {
  const std::string prefix = place.empty() ? "" : place + ".";
  for (const Value& field : given.items) {
    if (field.argument == nullptr) {
      std::vector<std::string> names;
      for (const Argument& each : declared) names.push_back(each.name);
      const std::string advice = suggest(field.key, names);
      throw Error("unknown_argument", "There is no argument " + quote(prefix + field.key), advice);
    }
    if (!field.isNull() && &given[field.argument->name] != &field)
      throw Error("conflicting_arguments", quote(prefix + field.key) + " is given twice", "Remove one.");
  }
  Json resolved = Json::object();
  for (const Argument& argument : declared) {
    const Value& field = given[argument.name];
    if (!field && argument.fallback.is_null()) {
      if (!argument.required) continue;
      throw Error("missing_argument", quote(prefix + argument.name) + " is missing",
                  "Add it, as " + labelOf(argument.type) + ".");
    }
    const std::string inner = prefix + argument.name;
    resolved[argument.name] =
        field ? value(field, scope, inner) : value(tree::typed(argument.fallback, argument.type), scope, inner);
    if (argument.name != "body") continue;
    for (const Body& body : Args(resolved["body"], inputs_).bodies()) subject_.push_back(body.name);
  }
  return resolved;
}

Json Resolver::value(const Value& given, Scope& scope, const std::string& place) {
  const Type& type = *given.type;
  const auto placed = [&](const auto& work) {
    try {
      return work();
    } catch (const Error& error) {
      throw place.empty() ? error : error.within(place);
    }
  };
  if (given.isComputed() && type.kind != Kind::Raw && type.kind != Kind::Numbers)
    return value(placed([&] { return scope.computed(given, type); }), scope, place);
  if (type.kind == Kind::Object && given.isObject()) return object(type.fields, given, scope, place);
  const size_t count = given.items.size();
  if (type.kind == Kind::List && given.isList() && (type.length == 0 ? count > 0 : count == type.length)) {
    Json items = Json::array();
    for (const Value& item : given.items)
      items.push_back(value(item, scope, place + "[" + std::to_string(items.size()) + "]"));
    return items;
  }
  return placed([&] { return leaf(given, scope); });
}

Json Resolver::leaf(const Value& given, Scope& scope) {
  const Type& type = *given.type;
  switch (type.kind) {
    case Kind::Number:
    case Kind::Length:
    case Kind::Quantity:
    case Kind::Count: return numeric(given, scope);
    case Kind::Flag:
      if (const std::string word = lower(given.text()); word == "true" || word == "false") return word == "true";
      return given.isFlag() ? given.isTrue() : scope.amountOf(given).value != 0;
    case Kind::Null: return nullptr;
    case Kind::Steps:
      // The executor reads them from the tree.
      if (given.isList()) return Json::array();
      break;
    case Kind::Raw:
      if (given.isObject()) return given.json();
      break;
    case Kind::Numbers:
      if (given.isObject()) return numbers(given, scope);
      break;
    case Kind::Axis:
    case Kind::Direction: return axis(given, scope);
    case Kind::Text:
      if (given.isNumber()) return given.plain();
      break;
    default: break;
  }
  switch (given.isText() ? type.kind : Kind::Null) {
    case Kind::Verbatim: return given.text();
    case Kind::Text: return scope.textOf(given);
    case Kind::Choice: {
      const std::string written = scope.textOf(given);
      const auto choice = std::ranges::find(type.choices, lower(written), lower);
      if (choice == type.choices.end()) refuse(given, "is not one of the choices", suggest(written, type.choices));
      return *choice;
    }
    case Kind::Body: {
      const Json names = bodies(given, scope)["bodies"];
      if (names.size() > 1)
        refuse(given, "names " + std::to_string(names.size()) + " bodies",
               "Name one, such as " + quote(names[0]) + ".");
      return names[0];
    }
    case Kind::Bodies: return bodies(given, scope);
    case Kind::Faces: return selector(given, Entity::Face, scope);
    case Kind::Edges: return selector(given, Entity::Edge, scope);
    case Kind::Plane: return plane(given, scope);
    case Kind::Asset: {
      std::string key = scope.textOf(given);
      inputs_.assets[key] = assets_(key);
      return key;
    }
    default: refuse(given, "is not " + labelOf(type), "Write it as " + labelOf(type) + ".");
  }
}

std::string Resolver::bound(const std::string& path) const {
  if (const auto found = model_.bind(path)) return *found;
  throw Error("unknown_name", "No earlier step is called " + quote(path), suggest(path, model_.knownIds()));
}

std::string Resolver::read(const std::string& body) {
  if (!inputs_.bodies.contains(body)) {
    if (auto found = model_.find(body)) inputs_.bodies.emplace(body, std::move(*found));
  }
  return body;
}

Json Resolver::bodies(const Value& given, Scope& scope) {
  const std::string written = scope.textOf(given);
  const std::string path = written.find('[') == std::string::npos ? written : selectorIn(given, scope).name.text();
  const std::string name = model_.bind(path).value_or(path);
  // A body is itself, even where others lie under its path.
  std::vector<std::string> names = model_.namesUnder(name);
  if (std::ranges::find(names, name) != names.end()) names = {name};
  if (names.empty()) {
    const auto owners = model_.ownersOf({name});
    throw Error("unknown_body", "There is no body " + quote(written),
                owners.empty() ? suggest(written, model_.nearestNames())
                               : "That step changed the body " + quote(owners[0]) + ": use that name.");
  }
  for (const std::string& each : names) read(each);
  return {{"path", name}, {"bodies", names}};
}

Json Resolver::selector(const Value& given, Entity entity, Scope& scope) {
  const std::string written = scope.textOf(given);
  Selector parsed = selectorIn(given, scope);
  std::vector<std::string> owners;
  parsed.forEachName([&](FaceName& name) {
    name.path = bound(name.path);
    std::vector<std::string> bearers;
    std::ranges::copy_if(subject_, std::back_inserter(bearers),
                         [&](const std::string& body) { return !inputs_.bodies.at(body).facesNamed(name).empty(); });
    if (bearers.empty()) bearers = model_.ownersOf(name);
    if (bearers.empty()) {
      auto relatives = model_.ownersOf({name.path});
      if (relatives.empty()) relatives = subject_.empty() ? model_.nearestNames() : subject_;
      throw Error(
          "selector_empty",
          "No face is called " + quote(name.text()) +
              (relatives.empty() ? "" : ". " + whatIsThere(inputs_.bodies.at(read(relatives[0])), Entity::Face)),
          "Use one of those names. A face that a later step covered or cut away has gone, with its name.");
    }
    std::ranges::copy_if(bearers, std::back_inserter(owners),
                         [&](const std::string& body) { return std::ranges::find(owners, body) == owners.end(); });
  });
  if (owners.empty()) owners = subject_;
  if (owners.empty()) {
    owners = model_.nearestNames();
    if (owners.size() != 1) {
      throw Error("selector_ambiguous",
                  quote(written) + " does not say which of the " + std::to_string(owners.size()) + " bodies it means",
                  "Put the body's name in front, as in \"plate and >Z\".");
    }
  }
  for (const std::string& owner : owners) read(owner);
  return {{entity == Entity::Edge ? "edges" : "faces", parsed.text()}, {"in", owners}};
}

std::optional<Datum> Resolver::datum(const std::string& written) const {
  return model_.datum(model_.bind(written).value_or(written));
}

Json Resolver::plane(const Value& given, Scope& scope) {
  const std::string written = scope.textOf(given);
  std::string name = upper(written);
  if (name == "XY" || name == "XZ" || name == "YZ") return name;
  const auto found = datum(written);
  if (found ? found->isAxis : isIdentifier(written))
    refuse(Value(written), "is not a plane", "Use XY, XZ, YZ, a datum plane's id or a flat face.");
  const Frame frame = found ? found->frame : planeOf(Args(selector(given, Entity::Face, scope), inputs_).selection());
  return {{"origin", exact(frame.origin.XYZ())},
          {"u", exact(frame.u.XYZ())},
          {"v", exact(frame.v.XYZ())},
          {"normal", exact(frame.normal.XYZ())}};
}

Json Resolver::axis(const Value& given, Scope& scope) {
  const std::string hint = R"(Use "Z", "-X", [x, y, z], a datum's id or a round face.)";
  if (given.isList()) {
    static const Type xyz = type::xyz();
    Value parts = given;
    tree::bind(parts, xyz);
    const gp_Vec vector = Args(resolve(parts, scope), inputs_).vector();
    if (vector.Magnitude() < 1e-9) refuse(given, "has no direction", hint);
    return toJson(gp_Ax1({0, 0, 0}, vector));
  }
  if (!given.isText()) refuse(given, "is not an axis", hint);
  const std::string written = scope.textOf(given);
  std::string name = upper(written.starts_with('+') ? written.substr(1) : written);
  const std::string letter = name.starts_with('-') ? name.substr(1) : name;
  if (letter == "X" || letter == "Y" || letter == "Z") return name;
  if (const auto found = datum(written)) return toJson(gp_Ax1(found->frame.origin, found->frame.normal));
  if (isIdentifier(written) && !model_.bind(written)) refuse(given, "is not an axis", hint);
  return toJson(axisOf(Args(selector(given, Entity::Face, scope), inputs_).selection()));
}

double Resolver::measure(const std::string& function, const std::string& written, const std::string& field,
                         Scope& scope) {
  const std::string call = function + "(" + written + ")";
  const Shapes faces = Args(selector(Value(written), Entity::Face, scope), inputs_).shapes();
  if (function == "count") return static_cast<double>(faces.size());
  if (function == "diameter") {
    const auto radius = radiusOf(faces[0]);
    if (radius && std::ranges::all_of(faces, [&](const TopoDS_Shape& face) {
          return std::abs(radiusOf(face).value_or(0) - *radius) < kSameLength;
        })) {
      return 2 * *radius;
    }
    throw Error("bad_expression", call + " needs round faces of one size", "Select a cylinder, such as a hole's wall.");
  }
  if (field != "x" && field != "y" && field != "z")
    throw Error("bad_expression", call + " has three parts", "Add .x, .y or .z.");
  const int axis = field[0] - 'x' + 1;
  const Bnd_Box box = tightBox(compoundOf(faces));
  gp_Pnt centre = centreOf(box);
  // A round face's centre is on its axis, even where part of the face is cut away.
  if (const auto round = axisOf(faces[0]); round && std::ranges::all_of(faces, [&](const TopoDS_Shape& face) {
                                             const auto other = axisOf(face);
                                             return other && other->IsCoaxial(*round, kSameAngle, kSameLength);
                                           })) {
    centre = along(*round, distanceAlong(*round, centre));
  }
  const double low = box.CornerMin().Coord(axis);
  const double high = box.CornerMax().Coord(axis);
  const std::map<std::string, double> values = {
      {"centre", centre.Coord(axis)}, {"size", high - low}, {"low", low}, {"high", high}};
  return std::round(values.at(function) * 1e9) / 1e9;
}

}  // namespace trammel
