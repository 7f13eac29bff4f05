"""The experiments of Jahan et al. (2020): the grid, chain quality, and ablations."""
