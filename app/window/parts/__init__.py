"""The Parts page, with its editors for parts and for labels."""
