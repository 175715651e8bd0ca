ks_add_library(ks_slicing core LINK ks_project)
ks_always_optimise(art_stamp.cpp color_key.cpp ink.cpp patches.cpp islands.cpp
    islands/packing.cpp islands/patch_index.cpp detect/axis_profile.cpp
    detect/axis_cuts.cpp detect/drawn_lines.cpp detect/layout_score.cpp)
