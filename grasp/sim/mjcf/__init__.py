"""The simulated cell as a MuJoCo model."""
