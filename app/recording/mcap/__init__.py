"""The MCAP container: its chunks, its index, and what can be read of a damaged one."""
