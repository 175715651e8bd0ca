# Gives the target or library to link for zstd. KINESPRITE_ZSTD_INCLUDE_DIR then holds its header,
# unless the target brings that along.
function(ks_find_zstd out)
    if(KINESPRITE_ZSTD_TARGET)
        if(NOT TARGET ${KINESPRITE_ZSTD_TARGET})
            message(FATAL_ERROR
                "KINESPRITE_ZSTD_TARGET is \"${KINESPRITE_ZSTD_TARGET}\", which is not a target. "
                "Define or find that target before you add Kinesprite.")
        endif()
        set(${out} ${KINESPRITE_ZSTD_TARGET} PARENT_SCOPE)
        return()
    endif()

    find_path(KINESPRITE_ZSTD_INCLUDE_DIR zstd.h DOC "The folder that holds zstd.h")
    find_library(KINESPRITE_ZSTD_LIBRARY NAMES zstd zstd_static DOC "The zstd library")
    if(NOT KINESPRITE_ZSTD_INCLUDE_DIR)
        set(problem "zstd.h was not found")
    elseif(NOT EXISTS "${KINESPRITE_ZSTD_INCLUDE_DIR}/zstd.h")
        set(problem "there is no zstd.h in ${KINESPRITE_ZSTD_INCLUDE_DIR}")
    elseif(NOT KINESPRITE_ZSTD_LIBRARY)
        set(problem "its library was not found")
    elseif(IS_ABSOLUTE "${KINESPRITE_ZSTD_LIBRARY}" AND NOT EXISTS "${KINESPRITE_ZSTD_LIBRARY}")
        set(problem "there is no file ${KINESPRITE_ZSTD_LIBRARY}")
    else()
        set(${out} "${KINESPRITE_ZSTD_LIBRARY}" PARENT_SCOPE)
        return()
    endif()
    message(FATAL_ERROR "Kinesprite needs zstd, but ${problem}. Do one of these:\n"
        " - Install it. Debian and Ubuntu call it libzstd-dev.\n"
        " - Set KINESPRITE_ZSTD_TARGET to your own CMake target for zstd.\n"
        " - Set KINESPRITE_ZSTD_INCLUDE_DIR to the folder of zstd.h, and\n"
        "   KINESPRITE_ZSTD_LIBRARY to the library's file.\n")
endfunction()
