"""The tour of duty: how its fields are dealt, and the model players that judge them."""
