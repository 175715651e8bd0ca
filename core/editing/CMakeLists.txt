ks_add_library(ks_editing core MOC LINK ks_formats ks_sound)
