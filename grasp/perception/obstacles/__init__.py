"""What stands on the table, from two views of it."""
