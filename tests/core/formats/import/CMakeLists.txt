ks_add_test(import LINK ks_formats ks_test_art_files NEEDS kinesprite-cli)
