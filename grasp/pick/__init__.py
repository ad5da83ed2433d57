"""The job, and the parts that it is made of: a feed, a transit and a destination."""
