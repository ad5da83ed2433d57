"""The widgets and colours that every page is built from."""
