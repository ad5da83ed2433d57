"""Records a job while it runs."""
