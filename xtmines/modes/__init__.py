"""A folder for each game. `mode.py` says what each gives the program."""
