# Each fuzz_NAME.c has its sample inputs in seeds/NAME. It always becomes a test that tries a fixed
# series of mutations of them, and with this option also the libFuzzer program libfuzzer_NAME.
option(SAUCERFALL_FUZZ "Build libFuzzer targets (needs Clang and SAUCERFALL_SANITIZE)" OFF)

set(layers)
foreach(layer sf_base sf_sim sf_content sf_run sf_store sf_net)
  if(TARGET ${layer})
    list(APPEND layers ${layer})
  endif()
endforeach()

add_library(fuzzing STATIC level_laws.c ../level/same_level.c)
target_include_directories(fuzzing PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(fuzzing PUBLIC FUZZ_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")
target_link_libraries(fuzzing PUBLIC ${layers} zoo)

add_library(mutator OBJECT mutator.c)
target_link_libraries(mutator PUBLIC fuzzing)

if(SAUCERFALL_FUZZ)
  if(NOT SAUCERFALL_SANITIZE OR NOT CMAKE_C_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "SAUCERFALL_FUZZ needs Clang and -DSAUCERFALL_SANITIZE=ON")
  endif()
  foreach(layer IN LISTS layers)
    target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endif()

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS sources)
  get_filename_component(target ${source} NAME_WE)
  string(REPLACE "fuzz_" "" name ${target})
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE mutator)
  add_test(NAME ${target} COMMAND ${target} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
  set_tests_properties(${target} PROPERTIES ENVIRONMENT SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS})
  if(SAUCERFALL_FUZZ)
    add_executable(libfuzzer_${name} ${source})
    target_link_libraries(libfuzzer_${name} PRIVATE fuzzing -fsanitize=fuzzer)
  endif()
endforeach()

# A pack has art and sound too, and a bot plays it.
target_link_libraries(fuzz_pack PRIVATE sf_bot named sf_present)
if(SAUCERFALL_FUZZ)
  target_link_libraries(libfuzzer_pack PRIVATE sf_bot named sf_present)
  foreach(layer sf_level sf_synth sf_present)
    target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
  # Tracing the comparisons of each pixel would take most of the time.
  target_compile_options(sf_present PRIVATE -fno-sanitize-coverage=trace-cmp)
endif()
