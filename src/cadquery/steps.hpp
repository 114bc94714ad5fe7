#pragma once

#include <string>

#include "cadquery/tables.hpp"
#include "cadquery/variables.hpp"

namespace trammel {

/// Writes steps as Python, one commented block each.
class StepWriter {
 public:
  StepWriter(const tree::Design& design, Variables& parameters, ScrewTable& screws)
      : design_(design), parameters_(parameters), screws_(screws) {}

  std::string blocks(const tree::Block& content, Variables& variables);

 private:
  std::string block(const tree::Step& step, Variables& variables);
  /// Its id and its arguments, but for a group's content.
  std::vector<std::string> keywords(const std::string& helper, const tree::Step& step, Variables& variables);
  std::string group(const tree::Step& step, Variables& variables);

  const tree::Design& design_;
  Variables& parameters_;
  ScrewTable& screws_;
  int depth_ = 0;
};

/// A block that is all comments needs a `pass`.
std::string runnable(const std::string& lines);

}  // namespace trammel
