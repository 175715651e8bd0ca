ks_add_test(project)
