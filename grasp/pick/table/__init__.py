"""The feed for caps that lie still."""
