# It needs only the public header, so that it also builds against the runtime alone.
ks_add_library(ks_test_meddler tests LINK ks_runtime)
