# pkg-config, because older SDL2_image and SDL2_ttf packages have no CMake files.
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_image SDL2_ttf)
# Their flags include those of their own dependencies, such as another _XOPEN_SOURCE.
set_property(TARGET PkgConfig::SDL PROPERTY INTERFACE_COMPILE_OPTIONS "")
pkg_check_modules(MEDIA_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL libpng sndfile)
saucerfall_layer(present sf_content sf_level sf_synth PkgConfig::SDL PkgConfig::MEDIA_LIBRARIES m)
# The loops over pixels are written plainly, for the compiler to widen.
target_compile_options(sf_present PRIVATE -ftree-vectorize -fno-math-errno)
