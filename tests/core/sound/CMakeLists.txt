ks_add_test(sound LINK ks_editing ks_test_sounds)
