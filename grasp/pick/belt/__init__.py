"""The feed for caps on a conveyor belt."""
