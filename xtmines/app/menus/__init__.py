"""The screens around the games: title, help, scores, settings and replays."""
