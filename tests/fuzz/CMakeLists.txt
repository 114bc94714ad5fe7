# The parsers under libFuzzer, AddressSanitizer and UndefinedBehaviorSanitizer. `npm run task fuzz` builds and runs
# them. They need no OCCT, so this is a project of its own.
cmake_minimum_required(VERSION 3.28)
project(trammel_fuzz CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
cmake_path(SET root NORMALIZE ${CMAKE_SOURCE_DIR}/../..)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link ${sanitizers})
add_link_options(-fsanitize=fuzzer ${sanitizers})
include_directories(${root}/src)
include_directories(SYSTEM $ENV{TRAMMEL_TOOLCHAIN}/include)

include(${root}/cmake/embed.cmake)
embed_files(examples.hpp kExamples ${root}/public/examples/*.trammel.json)
embed_files(macros.hpp kMacros ${root}/src/macros/*.trammel)
embed_files(stock.hpp kStock ${root}/src/planner/stock/parts.json)
embed_files(phrases.hpp kPhrases ${root}/src/planner/workflows/phrases.json)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/document/*.cpp ${root}/src/standards/*.cpp ${root}/src/request/*.cpp
     ${root}/src/script/*.cpp ${root}/src/planner/*.cpp ${root}/src/gate/reading/*.cpp)
add_library(parsers STATIC ${sources} ${root}/src/gate/statement.cpp ${root}/src/step/text.cpp)
target_precompile_headers(parsers PRIVATE <algorithm> <format> <nlohmann/json.hpp>)

file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
foreach(fuzzer ${fuzzers})
  cmake_path(GET fuzzer STEM name)
  add_executable(${name} ${fuzzer})
  target_link_libraries(${name} PRIVATE parsers)
  target_precompile_headers(${name} REUSE_FROM parsers)
endforeach()
