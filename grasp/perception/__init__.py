"""From frames to caps and obstacles on the table."""
