ks_add_library(ks_widgets_skins widgets MOC LINK ks_widgets_common)
