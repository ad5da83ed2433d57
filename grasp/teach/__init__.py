"""The routines that set a cell up: hand-eye self-calibration, jogging and demonstrations."""
