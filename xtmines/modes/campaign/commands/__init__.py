"""The campaign's commands, and its headless protocol."""
