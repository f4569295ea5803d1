"""Measures the service's speed and memory. See docs/performance.md."""
