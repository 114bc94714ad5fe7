#include "document/outline.hpp"

#include "document/document.hpp"
#include "document/text.hpp"

namespace trammel {
namespace type {

Type named(Type type, std::string label) {
  type.label = std::move(label);
  return type;
}

Type byName(Type member) { return {.kind = Kind::Raw, .members = {std::move(member)}}; }
Type anyJson() { return named(of(Kind::Raw), "Json"); }

}  // namespace type

namespace {

using namespace type;

Type verbatim() { return of(Kind::Verbatim); }
Type raw() { return of(Kind::Raw); }
Argument comment() { return optional("comment", verbatim(), "The lines above it in the script"); }
Argument note() { return optional("note", verbatim()); }
Argument covers() { return optional("covers", list(verbatim()), "The ids of the request's figures that it holds"); }

Argument steps() { return required("steps", {.kind = Kind::Steps, .members = {object(stepFields(), "step")}}); }

Argument checks() {
  Type check = object(checkFields(), "check");
  check.members = {anyJson()};
  return optional("checks", {.kind = Kind::Steps, .members = {check}});
}

Argument parameters() {
  return optional("parameters", byName(either({plain(), object(parameterFields(), "parameterDeclaration")})));
}

Type asset() {
  return object({required("name", verbatim()), required("type", verbatim(), "A media type; `model/step` for STEP"),
                 required("data", verbatim(), "Base64")},
                "asset");
}

}  // namespace

std::string keyword(const std::string& written) {
  std::string folded = lower(written);
  if (folded == "centre") return "center";
  return folded == "color" ? "colour" : folded;
}

const Arguments& documentFields() {
  static const Arguments fields = {
      optional("$schema", verbatim()),
      required("format", {.kind = Kind::Count, .choices = {std::to_string(kFormat)}}),
      optional("title", verbatim()),
      optional("description", verbatim()),
      parameters(),
      steps(),
      checks(),
      optional("assets", byName(asset()), "Imported files. A key is only a name, and proves nothing of the bytes"),
      optional("definitions", byName(object(definitionFields(), "definition"))),
      optional("log", list(anyJson())),
      optional("comment", verbatim(), "The lines after the script's last statement")};
  return fields;
}

const Arguments& parameterFields() {
  static const Arguments fields = {
      optional("value", plain()),
      optional("min", plain()),
      optional("max", plain()),
      optional("step", plain(), "The slider's step"),
      optional("label", verbatim()),
      optional("unit", choice({"mm", "deg", ""})),
      optional("choices", either({list(plain()), byName(anyJson())}), "Names, or rows of numbers by name"),
      optional("text", text(), "Instead of value: free text"),
      optional("description", verbatim()),
      covers(),
      comment()};
  return fields;
}

const Arguments& stepFields() {
  static const Arguments fields = {required("id", verbatim()),
                                   required("skill", verbatim()),
                                   optional("args", raw()),
                                   optional("suppressed", flag()),
                                   note(),
                                   comment()};
  return fields;
}

const Arguments& checkFields() {
  static const Arguments fields = {required("check", verbatim()), covers(), note(),
                                   optional("set_aside", verbatim(), "Why it neither holds nor fails"), comment()};
  return fields;
}

const Arguments& definitionFields() {
  static const Arguments fields =
      Arguments{optional("summary", verbatim()),
                parameters(),
                steps(),
                checks(),
                optional("faces", byName(faces()), "Selectors, by the role that each publishes"),
                optional("item", text(), "Its line in the bill of materials"),
                optional("count", amount(), "Makes it a family of this many instances"),
                optional("requires", list(verbatim()), "Families or steps that come first"),
                optional("as", verbatim(), "What its instances are called")} +
      placementArguments() + Arguments{note(), comment()};
  return fields;
}

const Arguments& placementArguments() {
  static const Arguments fields = {optional("at", xyz(), "Where its origin goes"),
                                   optional("axis", direction(), "Where its Z points"),
                                   optional("angle", angle(), "A turn about its own Z")};
  return fields;
}

}  // namespace trammel
