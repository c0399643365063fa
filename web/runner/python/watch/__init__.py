"""Watches a Python program as it runs. docs/architecture.md describes what it writes."""
