ks_add_test(atlas LINK ks_compile)
