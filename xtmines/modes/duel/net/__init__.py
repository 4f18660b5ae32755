"""The protocol, server and client of the duel."""
