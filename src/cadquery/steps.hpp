#pragma once

#include <string>

#include "cadquery/tables.hpp"
#include "cadquery/variables.hpp"
#include "document/declaration.hpp"

namespace trammel {

/// Writes steps as Python, one commented block each.
class StepWriter {
 public:
  StepWriter(const Json& document, Variables& parameters, ScrewTable& screws)
      : document_(document), parameters_(parameters), screws_(screws) {}

  std::string blocks(const Json& steps, Variables& variables);

 private:
  std::string block(const Json& step, Variables& variables);
  std::vector<std::string> keywords(const std::string& helper, const Arguments& declared, const Json& args,
                                    Variables& variables);
  std::string group(const std::string& id, const Arguments& declared, Json args, Variables& variables);

  const Json& document_;
  Variables& parameters_;
  ScrewTable& screws_;
  int depth_ = 0;
};

/// A block that is all comments needs a `pass`.
std::string runnable(const std::string& lines);

}  // namespace trammel
