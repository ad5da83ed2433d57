"""The simulated cell in motion: its arm, gripper, belt and pieces."""
