"""Arguments, the headless protocol and the text commands."""
