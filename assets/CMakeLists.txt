# What the game reads as it is written is copied; art/ and sound/ derive theirs from sources.
file(GLOB data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.ini levels/* po/*.po
     tiled/*)
# Every .ini file there is read, so the copy of one that was renamed or removed must go.
file(GLOB earlier_data RELATIVE ${SAUCERFALL_ASSETS} ${SAUCERFALL_ASSETS}/*.ini)
foreach(file IN LISTS earlier_data)
  if(NOT file IN_LIST data)
    file(REMOVE ${SAUCERFALL_ASSETS}/${file})
  endif()
endforeach()
foreach(file IN LISTS data)
  configure_file(${file} ${SAUCERFALL_ASSETS}/${file} COPYONLY)
endforeach()

add_subdirectories(*/CMakeLists.txt)
