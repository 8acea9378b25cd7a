"""The front end of `om.compile`: runs a function's Python, and puts off its ops to fuse them.

Whatever cannot be put off is done by computing what is pending and then making the very call that
the plain function makes. So a gap in what can be deferred costs speed, and never changes a result.
"""
