# Usage: cmake -DNM=PROGRAM -DLIBRARY=FILE -P symbols_test.cmake
cmake_minimum_required(VERSION 3.22)

execute_process(COMMAND ${NM} --dynamic --defined-only --format=posix ${LIBRARY}
    OUTPUT_VARIABLE table COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE " [^\n]*\n" ";" exported "${table}")

foreach(release 1 2)
    file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/fixtures/v${release}/symbols.txt lost)
    list(REMOVE_ITEM lost ${exported})
    if(lost)
        message(SEND_ERROR "Games that were built against release ${release}.0 need: ${lost}")
    endif()
endforeach()

list(FILTER exported EXCLUDE REGEX "^(ks_|$)")
if(exported)
    message(SEND_ERROR "These could clash with a game's own symbols: ${exported}")
endif()
