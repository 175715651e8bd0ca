ks_add_test(kill GUI LINK ks_editing NEEDS kinesprite ks_kill_plugin)
