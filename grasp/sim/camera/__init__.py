"""The simulated wrist camera."""
