"""The driver for Universal Robots arms."""
