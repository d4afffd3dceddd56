add_custom_target(translations
                  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/update $<TARGET_FILE:saucerfall>
                          ${PROJECT_BINARY_DIR}/saucerfall.pot
                  VERBATIM)
add_dependencies(translations saucerfall assets)
