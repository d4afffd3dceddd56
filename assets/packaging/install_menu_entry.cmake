# Runs at install time, since only then is the prefix known. It is given `entry_template`, and
# `bin_folder` and `data_folder`, which may be relative to the prefix.
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
get_filename_component(program_folder "${bin_folder}" ABSOLUTE BASE_DIR "${prefix}")
get_filename_component(entry "${data_folder}/applications/saucerfall.desktop"
                       ABSOLUTE BASE_DIR "${prefix}")

# As the Desktop Entry specification has it: once for a quoted argument, and again for a value.
string(REGEX REPLACE "([\"`$\\])" "\\\\\\1" program_folder "${program_folder}")
string(REPLACE "\\" "\\\\" program_folder "${program_folder}")
string(REPLACE "%" "%%" program_folder "${program_folder}")

file(READ "${entry_template}" text)
string(CONFIGURE "${text}" text @ONLY)
file(WRITE "$ENV{DESTDIR}${entry}" "${text}")
