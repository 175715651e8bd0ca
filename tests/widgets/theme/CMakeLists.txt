ks_add_test(theme GUI LINK ks_widgets_theme)
