# A project of its own, which knows only the installed library.
cmake_minimum_required(VERSION 3.18)
project(client C)

find_package(saucerfall 1.0 REQUIRED)
add_executable(client ../../library/example/example.c)
target_link_libraries(client PRIVATE saucerfall::saucerfall)
