pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
saucerfall_layer(synth sf_base PkgConfig::INIH m)
