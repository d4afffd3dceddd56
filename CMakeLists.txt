cmake_minimum_required(VERSION 3.18)
project(saucerfall VERSION 2.0.0 LANGUAGES C)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()

option(SAUCERFALL_WERROR "Treat compiler warnings as errors" OFF)
option(SAUCERFALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_XOPEN_SOURCE=700 SAUCERFALL_VERSION="${PROJECT_VERSION}")
# No code here uses the intrinsics that SDL.h would include, which take long to compile.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes)
if(SAUCERFALL_WERROR)
  add_compile_options(-Werror)
endif()
if(SAUCERFALL_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

option(BUILD_TESTING "Build the tests, if cmocka is there" ON)
include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)

# The game's data is gathered beside the binary, where it looks first.
set(SAUCERFALL_ASSETS ${PROJECT_BINARY_DIR}/assets)
add_custom_target(assets ALL)

# A layer is every source file under its folder. What it may include is in tests/layers.
function(saucerfall_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  add_library(sf_${name} STATIC ${sources})
  target_include_directories(sf_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(sf_${name} PUBLIC ${ARGN})
endfunction()

function(add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS ${ARGN})
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

add_subdirectories(src/*/CMakeLists.txt)
# CMake's own files are kept out of the game's data, so that it can be installed whole.
add_subdirectory(assets assets-work)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(BUILD_TESTING AND CMOCKA_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
