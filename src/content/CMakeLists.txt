pkg_check_modules(INIH REQUIRED IMPORTED_TARGET GLOBAL inih)
saucerfall_layer(content sf_sim PkgConfig::INIH)
