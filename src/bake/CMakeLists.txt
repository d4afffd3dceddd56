find_package(PNG REQUIRED)
saucerfall_layer(bake sf_base PNG::PNG)

add_executable(saucerfall-bake main.c)
target_link_libraries(saucerfall-bake PRIVATE sf_bake)
