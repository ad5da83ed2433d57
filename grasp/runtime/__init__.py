"""The control loop, the routines that it steps, and their basic motions."""
