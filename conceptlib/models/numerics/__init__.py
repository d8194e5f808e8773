"""Quadrature, runs of intervals and sums over groupings: how the models' sums are computed."""
