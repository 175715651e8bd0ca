ks_add_test(export-dialog GUI LINK ks_test_driver NEEDS kinesprite-cli)
