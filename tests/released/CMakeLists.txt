ks_add_test(released LINK ks_project NEEDS kinesprite-cli)
