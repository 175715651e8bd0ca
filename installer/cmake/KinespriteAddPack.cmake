# kinesprite_add_pack(<target> PROJECT <file.kinesprite> OUTPUT <file> [FORMAT <format>])
#
# Adds a target, built by default, that exports the project again whenever it or its art changes.
# PROJECT is relative to the current source folder, and OUTPUT to the current build folder.
# Set KINESPRITE_CLI to choose the kinesprite-cli that it runs.
function(kinesprite_add_pack target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROJECT;OUTPUT;FORMAT" "")
    if(NOT arg_PROJECT OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR
            "Usage: kinesprite_add_pack(<target> PROJECT <file> OUTPUT <file> [FORMAT <format>])")
    endif()
    get_filename_component(project "${arg_PROJECT}" ABSOLUTE)
    get_filename_component(output "${arg_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    if(TARGET kinesprite-cli)
        set(program kinesprite-cli)
    else()
        find_program(KINESPRITE_CLI kinesprite-cli HINTS "${Kinesprite_PROGRAM_DIR}" REQUIRED)
        set(program "${KINESPRITE_CLI}")
    endif()
    set(format "")
    if(arg_FORMAT)
        set(format --format "${arg_FORMAT}")
    endif()
    set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${target}.d")
    add_custom_command(OUTPUT "${output}"
        COMMAND "${program}" export "${project}" -o "${output}" ${format} --depfile "${depfile}"
        DEPENDS "${project}" "${program}"
        DEPFILE "${depfile}"
        COMMENT "Exporting ${arg_PROJECT}"
        VERBATIM)
    add_custom_target(${target} ALL DEPENDS "${output}")
endfunction()
