"""What every game is made of. It imports nothing else of the program.

The field: `grid`, `bitboard`, `kinds` and `terrain`, the hidden `layout`, and what a player may see
of it as a `position`, a `situation` or a `board`.
A game: `rules`, `setup`, `moves`, `events`, `game`, and its `orders` to a dealer.
Keeping one: `record`, `record_fields` and `match`.
What families of games share: `walking` with `gestures`, and `digging`.
Tools for all: `catalogue`, `dice`, `errors`, `resources` and `text`.
"""
