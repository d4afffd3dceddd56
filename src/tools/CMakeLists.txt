# Programs that the build and the game's makers run. None is installed.
find_package(PNG REQUIRED)
add_library(sf_tools STATIC baked_atlas.c manual.c manual_parts.c sheet_files.c)
target_link_libraries(sf_tools PUBLIC sf_content PNG::PNG)

add_executable(saucerfall-bake bake.c)
target_link_libraries(saucerfall-bake PRIVATE sf_tools)
add_executable(make_icon make_icon.c)
target_link_libraries(make_icon PRIVATE sf_tools)

# `cmake --build build --target NAME` runs make_NAME.c, which remakes files that are committed.
function(remake_target name folder)
  add_executable(make_${name} EXCLUDE_FROM_ALL make_${name}.c)
  target_link_libraries(make_${name} PRIVATE sf_present sf_tools)
  add_custom_target(${name}
                    COMMAND ${CMAKE_COMMAND} -E env SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS}
                            $<TARGET_FILE:make_${name}> ${PROJECT_SOURCE_DIR}/${folder}
                    DEPENDS make_${name} VERBATIM)
  add_dependencies(${name} assets)
endfunction()

# The Tiled starter kit is committed so that it opens before anything is built.
remake_target(kit assets/tiled)
remake_target(bestiary docs/pictures/bestiary)
remake_target(manual docs)
