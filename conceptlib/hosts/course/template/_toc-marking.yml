# The small site of `make marking`, which is never published.
format: jb-book
root: book/marking
chapters:
  - file: book/marking-guide
