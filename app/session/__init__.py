"""A session owns a cell, and runs one task at a time on it. It does not import Qt."""
