# Programs as a user of release 1.0 would have written them.
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
saucerfall_tests(sf_library cli_helpers PkgConfig::JANSSON)
