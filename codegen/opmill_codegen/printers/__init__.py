"""From IR to Python and C. Nothing reads what these print."""
