#include "document/xml.hpp"

namespace trammel {

std::string xmlText(std::string_view text) {
  std::string xml;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at).starts_with("\uFFFE") || text.substr(at).starts_with("\uFFFF")) {
      xml += ' ';
      at += 2;
      continue;
    }
    switch (const char c = text[at]) {
      case '&': xml += "&amp;"; break;
      case '<': xml += "&lt;"; break;
      case '>': xml += "&gt;"; break;
      case '"': xml += "&quot;"; break;
      case '\t':
      case '\n':
      case '\r': xml += "&#" + std::to_string(int{c}) + ";"; break;
      default: xml += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return xml;
}

}  // namespace trammel
