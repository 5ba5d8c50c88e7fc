"""The child process that holds the Java runtime.

It runs as a package of its own and imports nothing else of the engine, so that it starts quickly.
"""
