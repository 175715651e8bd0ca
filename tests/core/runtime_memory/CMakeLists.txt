# A program of its own, because it replaces operator new, as the sanitizers do too.
if(NOT KINESPRITE_SANITIZE)
    ks_add_test(memory LINK ks_test_worlds)
endif()
