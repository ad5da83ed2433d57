"""The cell file, which describes a real cell's devices and limits."""
