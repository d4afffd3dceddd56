# The game plays these texts as they are, so nothing is derived: they are only copied.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.ini)
foreach(source IN LISTS sources)
  set(copy ${SAUCERFALL_ASSETS}/sound/${source})
  add_custom_command(OUTPUT ${copy}
                     COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${source} ${copy}
                     DEPENDS ${source} COMMENT "Copying sound/${source}" VERBATIM)
  list(APPEND copies ${copy})
endforeach()
add_custom_target(sound DEPENDS ${copies})
add_dependencies(assets sound)
