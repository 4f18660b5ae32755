"""Players that choose their moves by logic, from what the screen shows."""
