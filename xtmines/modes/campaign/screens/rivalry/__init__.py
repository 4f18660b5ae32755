"""The player's route beside a rival's."""
