"""Many games at once: the arena and training."""
