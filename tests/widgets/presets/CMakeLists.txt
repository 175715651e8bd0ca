ks_add_test(presets GUI LINK ks_test_driver)
