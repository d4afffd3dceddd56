# The Tiled starter kit is kept whole in assets/tiled, so that it opens before anything is built.
# `cmake --build build --target kit` remakes its picture, tileset and object types from the game's.
add_executable(make_kit EXCLUDE_FROM_ALL main.c)
target_link_libraries(make_kit PRIVATE sf_level sf_present)
add_custom_target(kit
                  COMMAND ${CMAKE_COMMAND} -E env SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS}
                          $<TARGET_FILE:make_kit> ${PROJECT_SOURCE_DIR}/assets/tiled
                  DEPENDS make_kit VERBATIM)
add_dependencies(kit art)
