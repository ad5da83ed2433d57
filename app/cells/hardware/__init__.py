"""A cell of real devices."""
