# Usage: cmake -DOBJDUMP=PROGRAM -DFOLDER=THE_LIBRARYS -P soname_test.cmake
cmake_minimum_required(VERSION 3.22)

# A game that was linked against any release asks the loader for this name.
set(name libkinesprite.so.1)
execute_process(COMMAND ${OBJDUMP} --private-headers ${FOLDER}/libkinesprite.so
    OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "SONAME +([^\n]*)" line "${headers}")
if(NOT CMAKE_MATCH_1 STREQUAL name)
    message(SEND_ERROR "The soname is \"${CMAKE_MATCH_1}\", but released games need ${name}.")
endif()

file(REAL_PATH ${FOLDER}/libkinesprite.so linked)
file(REAL_PATH ${FOLDER}/${name} loaded)
if(NOT loaded STREQUAL linked)
    message(SEND_ERROR "${name} leads to ${loaded}, and not to ${linked}.")
endif()
