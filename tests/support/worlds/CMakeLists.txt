ks_add_library(ks_test_worlds tests LINK ks_compile ks_test_support)
# Benchmarks time these.
ks_always_optimise(crowd.cpp crowd_by_hand.cpp fountain.cpp)
