#include "toolbox/toolbox.hpp"

#include <algorithm>
#include <span>

#include "benchmark/tasks.hpp"
#include "document/error.hpp"
#include "document/text.hpp"
#include "document/typescript.hpp"
#include "metrics/comparison.hpp"
#include "metrics/summary.hpp"
#include "toolbox/report_type.hpp"

namespace trammel {

Reply handleInToolbox(const Request& request) {
  const Json& fields = request.fields;
  const std::string op = fields.at("op");
  if (op == "compare" || op == "duplicates") {
    const std::span bytes(request.input);
    const size_t split = std::min(fields.at("split").get<size_t>(), bytes.size());
    const metrics::Surface candidate = metrics::unpackSurface(bytes.first(split));
    const metrics::Surface reference = metrics::unpackSurface(bytes.subspan(split));
    return {op == "compare" ? metrics::compare(candidate, reference)
                            : Json(metrics::areDuplicates(candidate, reference))};
  }
  if (op == "summarise") return {metrics::summarise(fields.at("scores"))};
  if (op == "benchmarkTask")
    return {benchmark::generateTask(fields.at("track"), fields.at("seed"), fields.at("index"))};
  if (op == "reportTypes") {
    TypeScriptWriter writer("number", {"Json"});
    writer.add(reportType());
    return {writer.source()};
  }
  throw Error("unknown_op", "The toolbox has no operation " + quote(op), "Build the command line again.");
}

}  // namespace trammel
