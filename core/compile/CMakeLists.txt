ks_add_library(ks_compile core LINK ks_render)
