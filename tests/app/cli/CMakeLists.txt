ks_add_test(cli LINK ks_test_sounds NEEDS kinesprite-cli)
