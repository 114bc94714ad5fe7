#include "step/text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <format>
#include <unordered_set>
#include <vector>

namespace trammel {
namespace {

size_t after(std::string_view text, std::string_view end, size_t from) {
  return std::min(text.find(end, from), text.size()) + end.size();
}

/// OCCT follows a reference to a missing record into a null pointer, so this comes before it sees the file.
void requireReferredRecords(std::string_view text) {
  // Some exporters write #0 for a style that they leave out.
  std::unordered_set<uint64_t> records{0};
  std::vector<uint64_t> references;
  for (size_t at = 0; (at = text.find_first_of("#'/", at)) != std::string_view::npos;) {
    if (text[at] == '#') {
      uint64_t number = 0;
      const char* end = std::from_chars(text.data() + at + 1, text.data() + text.size(), number).ptr;
      at = text.find_first_not_of(" \t\r\n", end - text.data());
      if (at != std::string_view::npos && text[at] == '=') records.insert(number);
      references.push_back(number);
    } else if (text[at] == '\'') {
      at = after(text, "'", at + 1);
    } else {
      at = text.substr(at, 2) == "/*" ? after(text, "*/", at + 2) : at + 1;
    }
  }
  for (const uint64_t number : references) {
    if (!records.contains(number)) throw damagedStep(std::format("record #{} is missing", number));
  }
}

}  // namespace

Error damagedStep(const std::string& cause) {
  return {"step_damaged", "The STEP file is damaged: " + cause + ".", "Export or download it again."};
}

std::string_view stepText(std::string_view file) {
  const size_t start = file.find("ISO-10303-21");
  if (file.starts_with("\xFF\xFE") || file.starts_with("\xFE\xFF"))
    throw Error("not_step", "The file is saved as UTF-16, which STEP does not allow.", "Save it as UTF-8.");
  if (start == std::string_view::npos || file.starts_with("PK")) {
    throw Error("not_step", file.empty() ? "The file is empty." : "This is not a STEP file: it lacks ISO-10303-21.",
                "Give a .step or .stp file, and unpack it first if it is compressed.");
  }
  if (file.find("END-ISO-10303-21") == std::string_view::npos) throw damagedStep("it is cut short");
  requireReferredRecords(file.substr(std::min(file.find("DATA;", start), file.size())));
  return file.substr(start);
}

}  // namespace trammel
