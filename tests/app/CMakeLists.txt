saucerfall_tests(sf_app)

# For its zips.
target_link_libraries(app_packs PRIVATE packs_helpers)

# It watches all text being drawn.
target_link_options(app_text PRIVATE
                    -Wl,--wrap=font_draw,--wrap=font_printf,--wrap=font_draw_wrapped)
