"""The keyboard, the mouse and gamepads, which become commands here."""
