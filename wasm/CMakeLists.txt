set(TRAMMEL_LINK_LEVEL "-O1" CACHE STRING "-O1 links in seconds; -O2 runs wasm-opt for a smaller download")

function(trammel_module name)
  add_executable(${name}_module bindings.cpp occt/bernstein.cpp occt/casts.cpp ${name}.cpp)
  set_target_properties(${name}_module PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
  target_link_libraries(${name}_module PRIVATE ${ARGN} embind)
  # No dynamic execution, so that a strict content security policy can hold. Running out of memory aborts, since
  # OCCT would throw a failure that its own handlers take for one of geometry.
  target_link_options(${name}_module PRIVATE
    ${TRAMMEL_LINK_LEVEL} --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
    -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=8MB -sINITIAL_HEAP=32MB
    -sABORTING_MALLOC -Wl,--wrap=__dynamic_cast)
endfunction()

trammel_module(step step)
trammel_module(kernel api)
trammel_module(toolbox toolbox)
