"""Links to other projects. Each is imported only once that project is in use."""
