"""How the tour's battles look."""
