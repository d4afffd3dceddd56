saucerfall_tests(sf_present)

# Writes music and effects to WAV files, for whoever edits them.
add_executable(audition audition/audition.c)
target_link_libraries(audition PRIVATE sf_present)
add_dependencies(audition assets)
