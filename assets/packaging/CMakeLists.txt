# What `cmake --install` and `cpack` put in place. Only the menu entry holds an absolute path.
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(work ${CMAKE_CURRENT_BINARY_DIR})

# The game. Its data goes where asset_path looks, whatever CMAKE_INSTALL_DATADIR says.
install(TARGETS saucerfall)
install(DIRECTORY ${SAUCERFALL_ASSETS}/ DESTINATION share/saucerfall)
install(FILES terminus-licence.txt efont-licence.txt DESTINATION share/saucerfall)

# The library.
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/saucerfall)
set_target_properties(sf_library PROPERTIES EXPORT_NAME saucerfall)
install(TARGETS sf_library EXPORT saucerfall-config)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/saucerfall TYPE INCLUDE)
install(EXPORT saucerfall-config NAMESPACE saucerfall:: DESTINATION ${cmake_folder})
write_basic_package_version_file(saucerfall-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${work}/saucerfall-config-version.cmake DESTINATION ${cmake_folder})
file(RELATIVE_PATH way_to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(saucerfall.pc.in saucerfall.pc @ONLY)
install(FILES ${work}/saucerfall.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The desktop.
install(FILES saucerfall.desktop.in RENAME saucerfall.desktop
        DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(CODE "set(entry_template [[${CMAKE_CURRENT_SOURCE_DIR}/saucerfall.desktop.in]])
              set(bin_folder [[${CMAKE_INSTALL_BINDIR}]])
              set(data_folder [[${CMAKE_INSTALL_DATADIR}]])")
install(SCRIPT install_menu_entry.cmake)
install(FILES local.saucerfall.Saucerfall.metainfo.xml
        DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
set(art ${PROJECT_SOURCE_DIR}/assets/art)
foreach(side 32 64 128 256)
  set(icon ${work}/icon-${side}.png)
  add_custom_command(OUTPUT ${icon}
                     COMMAND make_icon ${icon} ${side} ${art}/palette.txt ${art}/ui.txt
                     DEPENDS make_icon ${art}/palette.txt ${art}/ui.txt VERBATIM)
  install(FILES ${icon} RENAME saucerfall.png
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/${side}x${side}/apps)
  list(APPEND icons ${icon})
endforeach()

# The terminal.
install(FILES saucerfall.bash RENAME saucerfall
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
configure_file(saucerfall.6.in saucerfall.6 @ONLY)
add_custom_command(OUTPUT saucerfall.6.gz COMMAND gzip -9nc saucerfall.6 > saucerfall.6.gz
                   DEPENDS ${work}/saucerfall.6 VERBATIM)
install(FILES ${work}/saucerfall.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

add_custom_target(packaging ALL DEPENDS ${icons} saucerfall.6.gz)

# The manual, and the licences in the one file that Debian asks for.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC OPTIONAL)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE game_licence)
file(READ terminus-licence.txt font_licence)
file(READ efont-licence.txt wide_font_licence)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
             ${PROJECT_SOURCE_DIR}/LICENSE terminus-licence.txt efont-licence.txt)
configure_file(copyright.in copyright @ONLY)
install(FILES ${work}/copyright TYPE DOC)

# The .deb. dpkg-shlibdeps works out its dependencies from the binaries.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
# Or the menu entry would name the folder in which the package is put together.
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_PACKAGE_CONTACT "The Saucerfall authors" CACHE STRING "Maintainer of the .deb")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade raid in which the sky fights the ground")
set(CPACK_PACKAGE_DESCRIPTION
"A superhero raids roofless ruins for treasure. Monsters guard the ground,
saucers sweep the sky, and their lasers hit whatever stands in the way.

This package also holds the game's C library and its headers.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
