#include "exchange/zip.hpp"

#include <array>

#include "exchange/writing.hpp"

namespace trammel {
namespace {

constexpr uint32_t kEntrySignature = 0x04034b50;
constexpr uint32_t kDirectorySignature = 0x02014b50;
constexpr uint32_t kEndSignature = 0x06054b50;
constexpr uint16_t kVersion = 20;
/// 1 January 1980, so that equal models give equal files.
constexpr uint16_t kDate = 0x21;
constexpr uint16_t kNone = 0;

constexpr auto kCrcTable = [] {
  std::array<uint32_t, 256> table{};
  for (uint32_t byte = 0; byte < table.size(); ++byte) {
    uint32_t crc = byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xedb88320);
    table[byte] = crc;
  }
  return table;
}();

uint32_t crc32(const std::string& content) {
  uint32_t crc = ~0U;
  for (const unsigned char byte : content) crc = kCrcTable[(crc ^ byte) & 0xff] ^ (crc >> 8);
  return ~crc;
}

}  // namespace

Bytes zipFile(const std::vector<std::pair<std::string, std::string>>& entries) {
  Bytes file;
  Bytes directory;
  for (const auto& [name, content] : entries) {
    const uint32_t offset = file.size();
    const uint32_t size = content.size();
    Bytes fields;
    put(fields, kVersion, kNone, kNone, kNone, kDate, crc32(content), size, size, static_cast<uint16_t>(name.size()),
        kNone);

    put(file, kEntrySignature);
    file.insert(file.end(), fields.begin(), fields.end());
    file.insert(file.end(), name.begin(), name.end());
    file.insert(file.end(), content.begin(), content.end());

    put(directory, kDirectorySignature, kVersion);
    directory.insert(directory.end(), fields.begin(), fields.end());
    put(directory, kNone, kNone, kNone, uint32_t{0}, offset);
    directory.insert(directory.end(), name.begin(), name.end());
  }
  const uint32_t offset = file.size();
  const uint16_t count = entries.size();
  file.insert(file.end(), directory.begin(), directory.end());
  put(file, kEndSignature, kNone, kNone, count, count, static_cast<uint32_t>(directory.size()), offset, kNone);
  return file;
}

}  // namespace trammel
