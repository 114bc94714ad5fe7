#pragma once

#include <string>
#include <vector>

#include "document/json.hpp"
#include "planner/grammar/wording.hpp"

/// Assemblies. Each is an example document, with the phrases for it and its parameters in phrases.json.
namespace trammel::planner {

using namespace request;

struct Workflow {
  std::string name;
  Json document;
  /// Its entry in phrases.json.
  Json phrases;

  /// A field of the entry or of one of its parameters; empty where there is none.
  static std::string_view textOf(const Json& entry, const char* field);
};

const std::vector<Workflow>& allWorkflows();

/// A value that the request gives a parameter.
struct Setting {
  std::string parameter;
  Json value;
  /// The dimensions that state it, by index.
  std::vector<size_t> figures;
  /// Its tokens, with its label's.
  size_t first = 0;
  size_t end = 0;
};

struct Reading {
  std::vector<Setting> settings;
  /// For each token, whether it says something that no setting does.
  std::vector<bool> left;
};

Reading readSettings(const Workflow& workflow, const Wording& wording);

}  // namespace trammel::planner
