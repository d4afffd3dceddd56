# `cmake --build build --target bestiary` remakes the pictures of docs/bestiary.md from the atlas.
add_executable(make_bestiary EXCLUDE_FROM_ALL make_bestiary.c)
target_link_libraries(make_bestiary PRIVATE sf_present)
add_custom_target(bestiary
                  COMMAND ${CMAKE_COMMAND} -E env SAUCERFALL_ASSETS=${SAUCERFALL_ASSETS}
                          $<TARGET_FILE:make_bestiary> ${PROJECT_SOURCE_DIR}/docs/pictures/bestiary
                  DEPENDS make_bestiary VERBATIM)
add_dependencies(bestiary art)
