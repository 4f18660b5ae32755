"""Crossing a field in the real window, where every look at the game costs a frame."""

from driver import questions

from xtmines.modes.campaign.bot import next_moves

_MOVES_IN_A_BURST = 20


def cross(player, *, throws=False):
    """By logic and clicks. The bot plays ahead on a copy, which the window's game must match."""
    ahead, placement = player.ask(questions.game_and_placement)
    while ahead.state == "playing":
        burst = []
        while ahead.state == "playing" and len(burst) < _MOVES_IN_A_BURST:
            moves = next_moves(ahead.situation(), ahead.field.man, ahead.grenades * throws)
            assert moves, "he is walled in"
            for move in moves:
                ahead.play(move)
            burst += moves
        player.click_moves(burst, placement)
        if ahead.state == "playing":
            game, placement = player.ask(questions.game_and_placement)
            assert (game.situation(), game.field.man) == (ahead.situation(), ahead.field.man)
