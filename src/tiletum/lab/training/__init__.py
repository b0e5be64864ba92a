"""Learning by self-play: the network of `master`, and the weights of `journeyman`."""
