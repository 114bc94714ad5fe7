#include "script/script.hpp"

#include "document/outline.hpp"
#include "document/scope.hpp"
#include "fuzzer.hpp"
#include "script/printing/entries.hpp"
#include "script/running/interpreter.hpp"

namespace trammel {
namespace {

/// The real skills need OCCT. These have each kind of argument that those have.
const tree::Vocabulary& someCalls() {
  using namespace type;
  static const Type move = object({optional("at", uv()), optional("to", uv()), optional("arc", number())}, "move");
  static const Type shape =
      object({optional("rect", uv()), optional("circle", length()), optional("path", list(either({uv(), move}))),
              optional("slot", object({required("overall", length()), required("width", length())})),
              optional("text", text()), optional("cut", flag())},
             "shape");
  static const Arguments solid = {
      optional("body", body()), optional("mode", choice({"add", "cut", "intersect"})),
      optional("repeat", object({required("count", count()), optional("axis", axis())}, "repeat"))};
  static const std::vector<Declaration> skills = {
      {"box", "", solid + Arguments{required("size", xyz()), optional("at", xyz())}, ""},
      {"cylinder", "", solid + Arguments{required("diameter", length()), required("height", length())}, ""},
      {"extrude", "",
       solid + Arguments{required("profile", list(shape)), optional("on", faces()), optional("plane", plane()),
                         optional("from", number()), optional("until", either({choice({"through"}), faces()}))},
       ""},
      {"hole",
       "",
       {required("body", body()), required("on", faces()), required("diameter", length()), optional("standard", text()),
        optional("at", list(uv())), optional("counterbore", either({flag(), object({optional("depth", length())})}))},
       ""},
      {"fillet", "", {required("body", body()), required("edges", edges()), required("radius", length())}, ""},
      {"boolean",
       "",
       {required("body", body()), required("mode", choice({"add", "cut"})),
        required("tools", either({list(bodies()), bodies()}))},
       ""},
      {"group", "", Arguments{required("steps", of(Kind::Steps)), solid[2]} + placementArguments(), "", {"at"}},
      {"component", "", {required("use", text()), optional("set", of(Kind::Raw))}, ""},
      {"family", "", {required("use", text()), optional("all", flag())}, ""},
      {"code", "", {required("source", of(Kind::Verbatim))}, ""}};
  static const Declaration check{"size", "", {required("body", bodies()), required("equals", partialXyz())}, ""};
  static const tree::Vocabulary calls = [] {
    tree::Vocabulary all{.checks = {&check}};
    for (const Declaration& skill : skills) all.skills.push_back(&skill);
    return all;
  }();
  return calls;
}

class AnyBlock : public script::Surroundings {
 public:
  Json parameter(const std::string& name) override { return name == "w" ? Json(8) : Json(); }
  double field(const std::string& /*name*/, const std::string& /*field*/) override { return 1; }
  bool hasStep(const std::string& name) override { return name == "plate"; }
};

void run(const std::string& source, const script::Vocabulary& vocabulary) {
  const tree::Design design(tree::Value(Json::object()), someCalls());
  script::Interpreter interpreter(vocabulary, design);
  const auto block = std::make_shared<AnyBlock>();
  Scope measures(nullptr, [](const std::string&, const std::string&, const std::string&, Scope&) { return 2.0; });
  const auto isPlate = [](const std::string& name) { return name == "plate"; };
  interpreter.run(
      "code1", source, interpreter.enter(nullptr, block),
      {[](const Json& steps) { require(!steps.dump().empty(), "steps are JSON"); }, isPlate, isPlate, measures});
}

}  // namespace

void fuzz(const std::string& input) {
  static const script::Vocabulary vocabulary(someCalls(), {{"nut", {{"size", {{"choices", {"M6"}}}}}}});
  if (input.starts_with('!')) return run(input.substr(1), vocabulary);
  const Json document = script::readScript(input, vocabulary).document;
  try {
    for (const std::string& like : {std::string(), input}) {
      const std::string text = script::printScript(document, vocabulary, like).text;
      require(script::isSame(script::readScript(text, vocabulary).document, document), "it reads back: " + text);
    }
  } catch (const Error& error) {
    require(false, std::string("what was read can be printed: ") + error.what());
  }
  script::readChanges(input, document, vocabulary);
}

}  // namespace trammel
