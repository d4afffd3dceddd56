find_package(Threads REQUIRED)
add_executable(balance balance.c expedition.c)
target_link_libraries(balance PRIVATE bot_helpers Threads::Threads)
set_target_properties(balance PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
