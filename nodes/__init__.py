"""Components: `Oxy`, its lifecycle, and the leaves (models, tools and remote agents)."""
