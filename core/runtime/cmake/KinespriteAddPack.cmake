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
    ks_find_command_line(program)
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

# Gives the target or the path of a kinesprite-cli that runs on this machine, or stops and says why.
function(ks_find_command_line out)
    if(TARGET kinesprite-cli)
        get_target_property(imported kinesprite-cli IMPORTED)
        if(imported OR NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
            set(${out} kinesprite-cli PARENT_SCOPE)
            return()
        endif()
    endif()

    set(chosen "${KINESPRITE_CLI}")
    if(NOT chosen)
        # An empty value would stop the search.
        unset(KINESPRITE_CLI)
        unset(KINESPRITE_CLI CACHE)
    endif()
    if(CMAKE_CROSSCOMPILING)
        # This machine's own comes before one that lies beside the other system's libraries.
        find_program(KINESPRITE_CLI kinesprite-cli NO_CMAKE_FIND_ROOT_PATH NO_PACKAGE_ROOT_PATH
            NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_CMAKE_SYSTEM_PATH)
    endif()
    find_program(KINESPRITE_CLI kinesprite-cli HINTS "${Kinesprite_PROGRAM_DIR}")

    if(NOT KINESPRITE_CLI)
        set(problem "none was found.")
    elseif(NOT EXISTS "${KINESPRITE_CLI}" OR IS_DIRECTORY "${KINESPRITE_CLI}")
        set(problem "KINESPRITE_CLI is \"${KINESPRITE_CLI}\", and there is no such file.")
    else()
        execute_process(COMMAND "${KINESPRITE_CLI}" --version
            RESULT_VARIABLE result OUTPUT_QUIET ERROR_VARIABLE errors)
        if(result EQUAL 0)
            set(${out} "${KINESPRITE_CLI}" PARENT_SCOPE)
            return()
        endif()
        string(STRIP "${KINESPRITE_CLI} does not run here (${result}). ${errors}" problem)
    endif()

    if(NOT chosen)
        # The next run searches afresh.
        unset(KINESPRITE_CLI CACHE)
    endif()
    if(CMAKE_CROSSCOMPILING)
        string(APPEND problem "\nYou are cross-compiling, so it must be a program for this machine, "
            "not for the one that runs the game.")
    endif()
    message(FATAL_ERROR "kinesprite_add_pack needs kinesprite-cli, but ${problem}\n"
        "That program comes with the editor, not with the runtime. Do one of these:\n"
        " - Install Kinesprite, so that kinesprite-cli is on the PATH.\n"
        " - Set KINESPRITE_CLI to the program's full path.\n"
        " - Leave out kinesprite_add_pack, and use a pack that was exported beforehand.\n")
endfunction()
