# Gives each program what Windows reads from its file: an icon, a description and a manifest.
set(KINESPRITE_WINDOWS_ICON "" CACHE FILEPATH "The .ico file of the programs")

function(ks_describe_for_windows program description)
    configure_file(windows/program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc TARGET_DIRECTORY ${program}
        PROPERTIES OBJECT_DEPENDS "${KINESPRITE_WINDOWS_ICON};${CMAKE_CURRENT_LIST_DIR}/program.manifest")
endfunction()

ks_describe_for_windows(kinesprite "Kinesprite")
ks_describe_for_windows(kinesprite-cli "Kinesprite's command line")
