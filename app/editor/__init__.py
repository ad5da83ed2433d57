"""The models of the window's two editors, for parts and for labels. They know nothing of Qt, and never wait."""
