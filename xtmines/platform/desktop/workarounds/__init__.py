"""All that works round pyglet 2.1, each piece with its reason.

`x11`, `windows` and `macos` each mend one system, by overriding what `plain` leaves to pyglet.
`loading` picks one of them, and the other modules mend what is noisy, leaky or blurred.
"""
