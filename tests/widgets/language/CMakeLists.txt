# A program of its own, because some texts are translated once and then kept.
ks_add_test(language GUI LINK ks_test_driver)
