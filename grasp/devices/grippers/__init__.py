"""The drivers for grippers and suction cups."""
