"""The campaign's rules, in each of its editions."""
