ks_add_library(ks_render core LINK ks_project)
ks_always_optimise(raster.cpp)
