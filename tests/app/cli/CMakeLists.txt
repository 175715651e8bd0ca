ks_add_test(cli NEEDS kinesprite-cli)
