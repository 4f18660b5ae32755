"""Turns the page's input into the `Listener`'s."""

from xtmines.platform.browser import messages
from xtmines.platform.input import KeyPress, Touch
from xtmines.platform.interface import Listener


def pass_on(message: messages.Input, listener: Listener, age: float) -> None:
    match message:
        case messages.KeyDown(name, text, shift, ctrl):
            listener.on_key(KeyPress(name, shift, ctrl))
            if text:
                listener.on_text(text)
        case messages.KeysUp(still_down):
            listener.on_keys_up(still_down)
        case messages.Edited(_, erased, text):
            _edit(listener, erased, text)
        case messages.Pasted():
            _strike(listener, KeyPress("v", ctrl=True))
        case messages.Moved(position):
            listener.on_motion(position)
        case messages.Pressed(position, button, shift, ctrl):
            listener.on_press(position, button, ctrl=ctrl, shift=shift)
        case messages.Released(position, button):
            listener.on_release(position, button)
        case messages.Scrolled(across, down):
            listener.on_scroll(across, down)
        case messages.Touched(finger, phase, position):
            listener.on_touch(finger, Touch[phase], position, age)


def _edit(listener: Listener, erased: int, text: str) -> None:
    for _ in range(erased):
        _strike(listener, KeyPress("backspace"))
    for character in text:
        # A phone's keyboard names no keys, so the text comes with one that has no meaning.
        _strike(listener, KeyPress("code0"))
        listener.on_text(character)


def _strike(listener: Listener, press: KeyPress) -> None:
    listener.on_key(press)
    listener.on_keys_up(set())
