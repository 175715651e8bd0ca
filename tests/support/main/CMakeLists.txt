foreach(kind core gui)
    add_library(ks_test_main_${kind} STATIC ${kind}_main.cpp)
    ks_join_tier(ks_test_main_${kind} tests)
endforeach()
