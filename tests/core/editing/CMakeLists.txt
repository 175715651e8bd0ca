ks_add_test(editing LINK ks_editing)
