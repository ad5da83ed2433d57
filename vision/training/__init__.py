"""Makes and trains the detector."""
