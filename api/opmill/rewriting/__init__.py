"""Traces a function once for all sizes, rewrites its graph of calls, and runs that from C."""
