ks_add_test(node_edits LINK ks_project)
