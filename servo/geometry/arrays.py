"""Names for what an array holds. Each is a plain NumPy array of floats."""

import numpy as np

Joints = np.ndarray  # (6,): joint angles in rad from the base outwards, or their velocities in rad/s
Pose = np.ndarray  # (4, 4): a homogeneous transform in m, in the table frame unless its name says otherwise
Twist = np.ndarray  # (6,): the flange's linear velocity in m/s, then its angular velocity in rad/s
Keypoints = np.ndarray  # (4, 2): the u and v in pixels of a target's left, top, right and bottom
