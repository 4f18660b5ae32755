"""What every command shares: its arguments, and standard output and error."""
