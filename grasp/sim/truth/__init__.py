"""Judges that score a job against the simulator's ground truth."""
