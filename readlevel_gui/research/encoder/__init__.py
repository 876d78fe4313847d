"""Training the encoder. Only this package needs the `train` extra."""
