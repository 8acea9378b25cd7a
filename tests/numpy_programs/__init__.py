"""NumPy code to run both on arrays and on what stands for them under a transform."""
