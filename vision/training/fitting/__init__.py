"""The training loops. They need the `train` extra."""
