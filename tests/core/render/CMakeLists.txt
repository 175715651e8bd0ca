ks_add_test(render LINK ks_test_worlds)
