# Builds src/ to WebAssembly under Emscripten, and natively for GoogleTest, sanitizers and the debugger.
# `npm run task kernel` and `npm run task native` configure it.
cmake_minimum_required(VERSION 3.28)
project(trammel CXX)

set(TRAMMEL_TOOLCHAIN "" CACHE PATH "The conda prefix with nlohmann_json, Eigen, GoogleTest and native OCCT")
set(TRAMMEL_CACHE "${CMAKE_BINARY_DIR}" CACHE PATH "Where precompiled headers are kept")
set(TRAMMEL_OCCT "" CACHE PATH "OCCT's `include` and `lib` for WebAssembly")
set(TRAMMEL_SANITIZE "" CACHE STRING "Sanitizers for the native build, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Assertions stay on: wrong geometry is worse than stopping.
set(CMAKE_CXX_FLAGS_RELEASE "-Os")
set(CMAKE_CXX_FLAGS_DEBUG "-O0 -g -gline-tables-only")

if(EMSCRIPTEN)
  # Last in the search, so that the prefix's native headers cannot hide Emscripten's.
  set(CMAKE_CXX_FLAGS "-msimd128 -fwasm-exceptions -isystem \"${TRAMMEL_OCCT}/include\"")
  string(APPEND CMAKE_CXX_FLAGS " -idirafter \"${TRAMMEL_TOOLCHAIN}/include\"")
else()
  set(CMAKE_CXX_FLAGS "-isystem \"${TRAMMEL_TOOLCHAIN}/include/opencascade\" -isystem \"${TRAMMEL_TOOLCHAIN}/include\"")
  # As the native OCCT was built.
  string(APPEND CMAKE_CXX_FLAGS " -DOCC_CONVERT_SIGNALS")
  if(TRAMMEL_SANITIZE)
    string(APPEND CMAKE_CXX_FLAGS " -fsanitize=${TRAMMEL_SANITIZE} -fno-sanitize-recover=all")
  endif()
endif()
string(APPEND CMAKE_CXX_FLAGS " -isystem \"${TRAMMEL_TOOLCHAIN}/include/eigen3\"")

include(cmake/precompiled.cmake)
use_precompiled_header(${CMAKE_SOURCE_DIR}/cmake/common.hpp)
add_compile_options(-Wall -Wextra -Werror -Wno-missing-field-initializers -Wno-missing-designated-field-initializers)
include_directories(src)

if(EMSCRIPTEN)
  file(GLOB occt_libraries ${TRAMMEL_OCCT}/lib/*.a)
else()
  link_directories(${TRAMMEL_TOOLCHAIN}/lib)
  set(occt_libraries
      TKernel TKMath TKG2d TKG3d TKGeomBase TKBRep TKGeomAlgo TKTopAlgo TKPrim TKBO TKBool TKShHealing TKFillet
      TKOffset TKMesh TKHLR TKDE TKXSBase TKDESTEP TKXCAF TKCAF TKLCAF TKCDF)
endif()

# One library a folder of src/; the links are the only directions in which includes may point.
function(trammel_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

trammel_library(document)
trammel_library(standards document)
trammel_library(geometry document ${occt_libraries})
trammel_library(features geometry standards)
trammel_library(model features)
trammel_library(solver model)
trammel_library(request standards)
trammel_library(planner request)
trammel_library(gate request features)
trammel_library(mesh document ${occt_libraries})
trammel_library(exchange mesh)
trammel_library(step exchange)
trammel_library(skills solver)
trammel_library(executor skills)
trammel_library(cadquery executor)
trammel_library(drawing executor mesh)
trammel_library(picture executor mesh)
trammel_library(metrics geometry exchange)
trammel_library(learning executor planner metrics)
trammel_library(benchmark learning)
trammel_library(api cadquery drawing gate picture benchmark)

include(cmake/embed.cmake)
target_sources(skills PRIVATE ${embedded}/glyphs.hpp)
embed_files(macros.hpp kMacros src/macros/*.json)
embed_files(cadquery_helpers.hpp kCadQueryHelpers src/cadquery/helpers/*.py)
embed_files(examples.hpp kExamples public/examples/*.trammel.json)
embed_files(phrases.hpp kPhrases src/planner/workflows/phrases.json)
embed_files(stock.hpp kStock src/planner/stock/parts.json)
embed_files(guide.hpp kGuide src/api/guide/*.md)
embed_files(catalogue.hpp kCatalogue src/benchmark/*.json)

if(EMSCRIPTEN)
  # Little time is spent in these, so they are made small.
  foreach(name standards planner exchange step skills cadquery drawing learning benchmark api)
    target_compile_options(${name} PRIVATE -Oz)
  endforeach()
  add_subdirectory(wasm)
else()
  add_subdirectory(tests/kernel)
endif()
