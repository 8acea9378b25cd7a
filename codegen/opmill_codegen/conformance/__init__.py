"""The tests that a schema implies, for any library. They need no reference values: each holds an op
to its own rules, or to what it gave for the same values in another form.
"""
