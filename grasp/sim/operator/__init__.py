"""A simulated person, who lays out a cell, teaches it and shows it routes."""
