"""The values that every other package passes around. Nothing here computes a motion."""
