"""Parts that a user has shown: the examples, their file, and the classifier that is fitted to them."""
