# Usage: cmake -DVERSION_FILE=FILE -DSCRATCH=FOLDER -P package_test.cmake
# Only the version file decides whether a request is met. tests/installer/installed tries the rest.
cmake_minimum_required(VERSION 3.22)

file(REMOVE_RECURSE ${SCRATCH})
file(COPY ${VERSION_FILE} DESTINATION ${SCRATCH})
file(TOUCH ${SCRATCH}/KinespriteConfig.cmake)

foreach(release 1 1.0 1.0.0 2 2.0 2.0.0)
    find_package(Kinesprite ${release} QUIET PATHS ${SCRATCH} NO_DEFAULT_PATH)
    if(NOT Kinesprite_FOUND)
        message(SEND_ERROR "A game that asks for Kinesprite ${release} does not find it.")
    endif()
endforeach()

find_package(Kinesprite 999 QUIET PATHS ${SCRATCH} NO_DEFAULT_PATH)
if(Kinesprite_FOUND)
    message(SEND_ERROR "A game that needs a later release is given this one.")
endif()
