pkg_check_modules(NET_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL libenet libsodium)
saucerfall_layer(net sf_store PkgConfig::NET_LIBRARIES)
