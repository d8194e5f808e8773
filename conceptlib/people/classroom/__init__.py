"""Reading, pooling and writing a class's answers."""
