"""Pure functions that choose a cap, a grasp and a path. Nothing here moves the arm."""
