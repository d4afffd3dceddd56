saucerfall_tests(sf_app)

# For its zips.
target_link_libraries(app_packs PRIVATE packs_helpers)

# It watches all text being drawn.
foreach(name font_draw font_printf font_draw_wrapped widget_panel canvas_fill canvas_blit
             canvas_copy backdrop_draw_game backdrop_draw_night
             language_text language_plural language_data_text)
  target_link_options(app_text PRIVATE -Wl,--wrap=${name})
endforeach()
