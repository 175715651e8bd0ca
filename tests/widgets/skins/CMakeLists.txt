ks_add_test(skins GUI LINK ks_test_driver ks_test_art_files)
