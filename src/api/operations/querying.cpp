// What a running CadQuery program asks of the kernel.
#include "api/operations/operations.hpp"
#include "query/session.hpp"

namespace trammel {
namespace {

Reply answer(Kernel& kernel, const Request& request) {
  const Json& question = request.fields.at("question");
  const bool begins = question == Json{{"ask", "begin"}};
  if (begins || !kernel.session) kernel.session = std::make_shared<query::Session>();
  if (begins) return {};
  return {kernel.session->answer(question, stagesOf(request), kernel.memory)};
}

}  // namespace

Operations queryingOperations() { return {{"query", answer}}; }

}  // namespace trammel
