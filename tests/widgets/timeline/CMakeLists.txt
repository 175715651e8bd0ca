ks_add_test(timeline GUI LINK ks_test_driver)
