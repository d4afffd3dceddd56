# The kit is kept whole in the sources, so that Tiled can open it before anything is built.
# `cmake --build build --target kit` remakes its picture, tileset and object types from the game's.
add_executable(make_kit EXCLUDE_FROM_ALL make_kit.c)
target_link_libraries(make_kit PRIVATE sf_level sf_present)
add_custom_target(kit
                  COMMAND ${CMAKE_COMMAND} -E env SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS}
                          $<TARGET_FILE:make_kit> ${CMAKE_CURRENT_SOURCE_DIR}
                  DEPENDS make_kit VERBATIM)
add_dependencies(kit art)

foreach(file saucerfall.png saucerfall.tsx objecttypes.xml saucerfall.tiled-project example.tmx)
  configure_file(${file} ${SAUCERFALL_ASSETS}/tiled/${file} COPYONLY)
endforeach()
