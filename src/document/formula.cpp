#include "document/formula.hpp"

namespace trammel {

Template::Template(std::string_view text) : pieces(1) {
  const size_t lastClose = text.rfind('}');
  for (size_t at = 0; at < text.size(); ++at) {
    const bool isDoubled = (text[at] == '{' || text[at] == '}') && at + 1 < text.size() && text[at + 1] == text[at];
    if (isDoubled || text[at] != '{' || lastClose == std::string_view::npos || lastClose < at) {
      pieces.back().literal += text[at];
      at += isDoubled ? 1 : 0;
      continue;
    }
    const size_t end = text.find('}', at);
    pieces.back().fill.emplace(std::string(text.substr(at + 1, end - at - 1)));
    pieces.emplace_back();
    at = end;
  }
}

}  // namespace trammel
