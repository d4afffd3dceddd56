set(palette ${CMAKE_CURRENT_SOURCE_DIR}/palette.txt)
file(GLOB sheets CONFIGURE_DEPENDS *.txt)
list(REMOVE_ITEM sheets ${palette} ${CMAKE_CURRENT_LIST_FILE})

set(atlas ${SAUCERFALL_ASSETS}/atlas.pixels ${SAUCERFALL_ASSETS}/atlas.txt)
add_custom_command(OUTPUT ${atlas}
                   COMMAND saucerfall-bake ${SAUCERFALL_ASSETS} ${palette} ${sheets}
                   DEPENDS saucerfall-bake ${palette} ${sheets}
                   COMMENT "Baking the sprite atlas" VERBATIM)
add_custom_target(art DEPENDS ${atlas})
add_dependencies(assets art)

# Packs draw their grids in it.
configure_file(palette.txt ${SAUCERFALL_ASSETS}/art/palette.txt COPYONLY)

# The font is the system's. To use one from elsewhere, set TERMINUS_normal and TERMINUS_bold.
foreach(weight normal bold)
  find_file(TERMINUS_${weight} terminus-${weight}.otb
            PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES opentype/terminus terminus misc)
  if(NOT TERMINUS_${weight})
    message(FATAL_ERROR "terminus-${weight}.otb was not found: install fonts-terminus-otb")
  endif()
  configure_file(${TERMINUS_${weight}} ${SAUCERFALL_ASSETS}/terminus-${weight}.otb COPYONLY)
endforeach()

# So is the one for Chinese, Japanese and Korean, which is unpacked so that a glyph is one seek away.
foreach(size 12 14 24)
  find_file(EFONT_${size} b${size}.pcf.gz PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES X11/misc misc efont-unicode)
  if(NOT EFONT_${size})
    message(FATAL_ERROR "b${size}.pcf.gz was not found: install xfonts-efont-unicode")
  endif()
  set(font ${SAUCERFALL_ASSETS}/efont-${size}.pcf)
  add_custom_command(OUTPUT ${font} COMMAND gzip -dc ${EFONT_${size}} > ${font}
                     DEPENDS ${EFONT_${size}} VERBATIM)
  list(APPEND wide_fonts ${font})
endforeach()
add_custom_target(wide_fonts DEPENDS ${wide_fonts})
add_dependencies(assets wide_fonts)
