ks_add_test(shell GUI LINK ks_test_driver NEEDS kinesprite)
