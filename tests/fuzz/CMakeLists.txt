ks_add_subdirectories(.)
