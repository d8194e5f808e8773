"""A course of an instructor's own: laying it out, and making its pages follow its contents."""
