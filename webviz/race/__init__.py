"""The toy-boat race."""
