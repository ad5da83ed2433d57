"""Kinematics, the camera model and the shapes of targets."""
