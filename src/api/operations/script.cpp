// A design as a script, and back.
#include "script/script.hpp"

#include "api/operations/operations.hpp"
#include "executor/definitions.hpp"

namespace trammel {
namespace {

Reply read(Kernel& /*kernel*/, const Request& request) {
  const std::string& text = request.fields.at("text").get_ref<const std::string&>();
  script::Script script = request.fields.contains("onto")
                              ? script::readChanges(text, request.fields["onto"], scriptVocabulary())
                              : script::readScript(text, scriptVocabulary());
  return {{{"document", std::move(script.document)}, {"lines", std::move(script.lines)}}};
}

Reply print(Kernel& /*kernel*/, const Request& request) {
  script::Script script =
      script::printScript(request.fields.at("document"), scriptVocabulary(), request.fields.value("like", ""));
  return {{{"text", std::move(script.text)}, {"lines", std::move(script.lines)}}};
}

}  // namespace

Operations scriptOperations() { return {{"readScript", read}, {"printScript", print}}; }

}  // namespace trammel
