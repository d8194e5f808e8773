"""Experiments that an instructor designs: the design and its link, the students' codes, and the results."""
