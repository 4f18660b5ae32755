"""The campaign's tabs of the scores screen."""
