ks_add_test(example-game LINK ks_example_rules NEEDS kinesprite-example kinesprite-cli)
