ks_add_library(ks_widgets_sheet widgets MOC LINK ks_widgets_common)
