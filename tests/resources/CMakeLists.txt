ks_add_test(samples LINK ks_sample_maker ks_formats)
