ks_add_test(playback LINK ks_editing)
