# Benchmarks are built with the tests but never run by them. See docs/performance.md.
file(GLOB benchmarks CONFIGURE_DEPENDS bench_*.c)
foreach(source IN LISTS benchmarks)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE sf_bot sf_store named)
endforeach()
target_link_libraries(bench_net PRIVATE net_helpers)
target_link_libraries(bench_frame PRIVATE sf_app)
