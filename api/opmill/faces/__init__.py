"""What Python code sees of a tracer: its operators, subscripts and methods.

A face is a mixin with no state, written over `shape`, `dtype`, the protocol of `Tracer` and ops. So
any face goes on any interpreter's values.
"""
