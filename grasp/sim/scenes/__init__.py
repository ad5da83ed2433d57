"""What a scene and a seed put into the simulated cell."""
