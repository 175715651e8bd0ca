ks_add_library(ks_sample_maker core LINK ks_project)
