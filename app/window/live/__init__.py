"""The parts of the window that show the cell as it is now."""
