ks_add_library(ks_slicing core LINK ks_project)
