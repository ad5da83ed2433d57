"""Where the arm may be, and the gate that every command passes."""
