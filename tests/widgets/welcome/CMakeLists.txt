ks_add_test(welcome GUI LINK ks_widgets_welcome)
