"""Training data with exact labels, rendered by the simulator."""
