"""The ways into the campaign. They put its screens together, and no screen imports them."""
