"""The screens of veteran tours: the stars, the briefing, the promotion and the road."""
