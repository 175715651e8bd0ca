ks_add_test(jobs GUI LINK ks_test_driver ks_test_sounds)
