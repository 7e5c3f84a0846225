"""YAML to validated settings, with file:line:column errors."""
