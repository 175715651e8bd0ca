ks_add_test(drags GUI LINK ks_test_driver)
