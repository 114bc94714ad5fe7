#pragma once

#include <stdexcept>
#include <string>

#include "document/json.hpp"

namespace trammel {

/// A refusal: a code for programs, the cause, and a remedy.
class Error : public std::runtime_error {
 public:
  Error(std::string code, const std::string& message, std::string hint)
      : std::runtime_error(message), code_(std::move(code)), hint_(std::move(hint)) {}

  const std::string& code() const { return code_; }
  const std::string& hint() const { return hint_; }
  Json toJson() const { return {{"code", code_}, {"message", what()}, {"hint", hint_}}; }

  /// The same error, with where it arose in front.
  Error within(const std::string& place) const { return {code_, place + ": " + what(), hint_}; }

 private:
  std::string code_;
  std::string hint_;
};

}  // namespace trammel
