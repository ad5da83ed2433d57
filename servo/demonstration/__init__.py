"""Learning from demonstration: from a few shown moves to a route with its covariance."""
