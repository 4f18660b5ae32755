"""Classic's own screens, which the other editions build on."""
