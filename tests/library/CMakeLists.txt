# These are clients of the shared library, and see only its public headers.
saucerfall_tests(sf_library)

# All but this one, which makes its own save to load.
target_link_libraries(library_arsenal PRIVATE level_helpers sf_bot sf_store)

add_executable(library_example example/example.c)
target_link_libraries(library_example PRIVATE sf_library)
set_target_properties(library_example PROPERTIES SKIP_BUILD_RPATH ON)

add_test(NAME library_file
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/check_file.sh $<TARGET_SONAME_FILE:sf_library>
                 $<TARGET_FILE:library_example> ${PROJECT_SOURCE_DIR})
