"""Draws training pictures of caps, clutter and tables."""
