ks_add_test(runtime LINK ks_test_worlds ks_test_meddler)
