# Data that is compiled into the kernel, as headers under embedded/.
set(embedded ${CMAKE_BINARY_DIR}/generated/embedded)
include_directories(SYSTEM ${CMAKE_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${embedded})

# Defines `embedded::<constant>`, an array of {name, text} with an entry for each matching file.
function(embed_files header constant pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  list(LENGTH files count)
  set(entries "")
  foreach(file ${files})
    file(READ ${file} text)
    cmake_path(GET file STEM LAST_ONLY name)
    string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${embedded}/${header} @ONLY CONTENT "#pragma once
#include <array>
#include <utility>
namespace trammel::embedded {
inline constexpr std::array<std::pair<const char*, const char*>, @count@> @constant@{{@entries@}};
}
")
endfunction()

add_custom_command(
  OUTPUT ${embedded}/glyphs.hpp
  COMMAND ${TRAMMEL_TOOLCHAIN}/bin/node ${CMAKE_SOURCE_DIR}/scripts/glyphs.ts ${embedded}/glyphs.hpp
  DEPENDS ${CMAKE_SOURCE_DIR}/scripts/glyphs.ts ${CMAKE_SOURCE_DIR}/scripts/setup/fonts.ts)
