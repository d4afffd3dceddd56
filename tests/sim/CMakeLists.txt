saucerfall_tests(sf_bot sf_store sf_run)

# The linker passes the calls to a parent's methods through this test, which counts them.
foreach(method superhero_init superhero_base_describe superhero_base_equals)
  target_link_options(sim_inheritance PRIVATE LINKER:--wrap=${method})
endforeach()
