include(cmake/install_runtime.cmake)
