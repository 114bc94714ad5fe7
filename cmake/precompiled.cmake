# The precompiled header lives in the user's cache and names no path of the checkout. That lets ccache share our
# objects between checkouts, which CMake's own precompiled headers prevent.
function(use_precompiled_header header)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  separate_arguments(flags UNIX_COMMAND "-std=c++20 ${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
  file(READ ${header} text)
  string(SHA1 key "${text} ${flags} ${CMAKE_CXX_COMPILER}")
  set(stem ${TRAMMEL_CACHE}/precompiled/${key})
  if(NOT EXISTS ${stem}.pch)
    file(WRITE ${stem}.hpp "${text}")
    execute_process(
      COMMAND ${CMAKE_CXX_COMPILER} ${flags} -fpch-instantiate-templates -Xclang -fno-pch-timestamp
              -x c++-header -c ${stem}.hpp -o ${stem}.pch
      COMMAND_ERROR_IS_FATAL ANY)
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  add_compile_options("SHELL:-include-pch \"${stem}.pch\"")
endfunction()
