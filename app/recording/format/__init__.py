"""What a recording holds, and how that is stored."""
