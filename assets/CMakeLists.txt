# What the game reads as it is written is copied; art/ and sound/ derive theirs from sources.
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     pack.ini tuning.ini levels/* tiled/*)
foreach(file IN LISTS data)
  configure_file(${file} ${SAUCERFALL_ASSETS}/${file} COPYONLY)
endforeach()

add_subdirectories(*/CMakeLists.txt)
