ks_add_test(slicing LINK ks_editing)
