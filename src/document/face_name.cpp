#include <algorithm>

#include "document/selector.hpp"

namespace trammel {

std::string FaceName::text() const {
  return path + (role.empty() ? "" : "." + role) + (detail.empty() ? "" : "(" + detail + ")");
}

bool FaceName::covers(const FaceName& other) const {
  if (role.empty()) return pathCovers(path, other.path);
  return role == other.role && (detail.empty() || detail == other.detail) && pathCovers(path, other.path) &&
         std::ranges::count(path, '/') == std::ranges::count(other.path, '/');
}

bool pathCovers(std::string_view pattern, std::string_view path) {
  while (true) {
    std::string_view wanted = pattern.substr(0, pattern.find('/'));
    const std::string_view segment = path.substr(0, path.find('/'));
    pattern.remove_prefix(wanted.size());
    path.remove_prefix(segment.size());
    // A lone copy has no index, and answers to the first.
    if (!segment.ends_with(']') && wanted.ends_with("[0]")) wanted.remove_suffix(3);
    if (!segment.starts_with(wanted) || (segment.size() > wanted.size() && segment[wanted.size()] != '[')) return false;
    if (pattern.empty()) return true;
    if (path.empty()) return false;
    pattern.remove_prefix(1);
    path.remove_prefix(1);
  }
}

std::string withoutIndices(const std::string& path) {
  std::string plain;
  bool inside = false;
  for (const char c : path) {
    inside = inside || c == '[';
    if (!inside) plain += c;
    inside = inside && c != ']';
  }
  return plain;
}

std::string withoutScopeMarks(std::string text) {
  for (size_t at = text.find(kOutside); at != std::string::npos; at = text.find(kOutside, at)) {
    text.erase(at, kOutside.size());
  }
  return text;
}

}  // namespace trammel
