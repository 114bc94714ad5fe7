// OCCT downcasts handles everywhere, and each `dynamic_cast` searches the class tree: a twentieth of a build's time.
// The answer depends only on the object's table of virtual functions and the two types, so it is remembered.
#include <array>
#include <cstddef>
#include <cstdint>

// The linker's `--wrap` gives these their names.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" char* __real___dynamic_cast(char* object, const void* from, const void* to, std::ptrdiff_t hint);

extern "C" char* __wrap___dynamic_cast(char* object, const void* from, const void* to, std::ptrdiff_t hint) {
  struct Cast {
    const void *table, *from, *to;
    bool succeeds;
    std::ptrdiff_t offset;
  };
  static std::array<Cast, 1021> known;
  const void* table = *reinterpret_cast<const void* const*>(object);
  Cast& cast = known[(31 * reinterpret_cast<uintptr_t>(table) + reinterpret_cast<uintptr_t>(to)) % known.size()];
  if (cast.table != table || cast.from != from || cast.to != to) {
    const char* result = __real___dynamic_cast(object, from, to, hint);
    cast = {table, from, to, result != nullptr, result != nullptr ? result - object : 0};
  }
  return cast.succeeds ? object + cast.offset : nullptr;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
