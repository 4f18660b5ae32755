"""The server of duels: its socket, its lobby, the rooms and their referees."""
