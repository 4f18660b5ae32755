"""QR codes, so that a phone can open a link from a screen."""

#: Trying all eight masks for the prettiest takes five times as long, and any of them scans.
_MASK = 2


def qr_rows(link: str) -> tuple[str, ...]:
    """Rows of 0 for light and 1 for dark, with no margin."""
    import segno  # Slow to import, and most duels need none.

    return tuple("".join(map(str, row)) for row in segno.make_qr(link, mask=_MASK).matrix)
